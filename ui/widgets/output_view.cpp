#include "ui/widgets/output_view.h"

#include "core/base/units.h"
#include "ui/style/fonts.h"

#include <QScrollBar>

namespace warpdesk {

constexpr int keptLines = 5000;
constexpr qsizetype maxShownLength = 1000;
constexpr int linesPerTurn = 250;
constexpr qsizetype charactersPerTurn = 12'000;

OutputView::OutputView()
{
    setReadOnly(true);
    setUndoRedoEnabled(false);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setTabChangesFocus(true);
    setFont(codeFont());
    setWordWrapMode(QTextOption::WrapAnywhere);
    setMaximumBlockCount(keptLines + 1);
    setPlaceholderText(tr("The commands, and what they print, appear here."));
    connect(&m_pace, &QTimer::timeout, this, &OutputView::drawSome);
}

void OutputView::addLine(const QString& line)
{
    for (const QString& part : line.split('\n'))
        enqueue({part.size() > maxShownLength ? part.left(maxShownLength) + "…" : part, false});
}

void OutputView::addCommand(const QString& shellLine)
{
    enqueue({shellLine, true});
}

void OutputView::restart()
{
    m_waiting.clear();
    m_dropped = 0;
    clear();
}

void OutputView::enqueue(const Line& line)
{
    m_waiting.push_back(line);
    if (m_waiting.size() > keptLines) {
        m_waiting.pop_front();
        ++m_dropped;
    }
    m_pace.startUnlessActive();
}

void OutputView::drawSome()
{
    QScrollBar* bar = verticalScrollBar();
    const bool followsEnd = bar->value() == bar->maximum();
    if (m_dropped > 0)
        m_waiting.push_front({tr("… %1 lines left out …").arg(formatExactCount(std::exchange(m_dropped, 0))), true});
    QTextCursor end(document());
    end.movePosition(QTextCursor::End);
    end.beginEditBlock();
    qsizetype characters = 0;
    for (int lines = 0; !m_waiting.empty() && lines < linesPerTurn && characters < charactersPerTurn; ++lines) {
        QTextCharFormat format;
        format.setFontWeight(m_waiting.front().isCommand ? QFont::Bold : QFont::Normal);
        end.insertText((end.atStart() ? "" : "\n") + m_waiting.front().text, format);
        characters += m_waiting.front().text.size();
        m_waiting.pop_front();
    }
    end.endEditBlock();
    if (followsEnd)
        bar->setValue(bar->maximum());
    if (!m_waiting.empty())
        m_pace.start();
}

} // namespace warpdesk
