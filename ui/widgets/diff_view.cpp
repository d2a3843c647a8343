#include "ui/widgets/diff_view.h"

#include "core/base/units.h"
#include "ui/style/fonts.h"
#include "ui/style/theme.h"

#include <QSyntaxHighlighter>

namespace warpdesk {
namespace {

constexpr qsizetype mostLines = 4000;
constexpr qsizetype longestLine = 1000;

class DiffColours : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString& text) override
    {
        const Theme& theme = currentTheme();
        QTextCharFormat format;
        if (text.startsWith("+++ ") || text.startsWith("--- ")) {
            format.setFontWeight(QFont::Bold);
        } else if (text.startsWith('+') || text.startsWith('-')) {
            QColor tint = text.startsWith('+') ? theme.good : theme.blocker;
            tint.setAlpha(40);
            format.setBackground(tint);
        } else {
            format.setForeground(theme.muted);
        }
        setFormat(0, static_cast<int>(text.size()), format);
    }
};

} // namespace

DiffView::DiffView()
{
    setReadOnly(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setTabChangesFocus(true);
    setFont(codeFont());
    setTabStopDistance(4 * fontMetrics().horizontalAdvance(' '));
    setLineWrapMode(NoWrap);
    new DiffColours(document());
}

void DiffView::setDiff(const QByteArray& diff)
{
    QStringList shown;
    const QByteArrayList lines = diff.split('\n');
    for (const QByteArray& line : lines.mid(0, mostLines)) {
        if (line.startsWith("--- ") && !shown.isEmpty())
            shown << QString();
        shown << QString::fromUtf8(line.left(longestLine)).remove('\r').remove(QChar::ByteOrderMark);
    }
    if (lines.size() > mostLines)
        shown << tr("… and %1 more lines. The command below prints them all with --dry-run.")
                     .arg(formatExactCount(lines.size() - mostLines));
    setPlainText(shown.join('\n'));
}

} // namespace warpdesk
