#include "ui/editor/find_bar.h"

#include "ui/widgets/parts.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <Qsci/qsciscintilla.h>

namespace warpdesk {

FindBar::FindBar()
    : m_text(named(new QLineEdit, "findText", tr("Text to find")))
    , m_verdict(label({}, Text::Error))
{
    setObjectName("findBar");
    m_text->setPlaceholderText(tr("Find"));
    QToolButton* previous = flatButton("chevron-up", tr("Previous (Shift+Enter)"));
    QToolButton* next = flatButton("chevron-down", tr("Next (Enter)"));
    QToolButton* close = flatButton("close", tr("Close (Esc)"));
    connect(m_text, &QLineEdit::textEdited, this, [this] { search(Direction::Here); });
    connect(previous, &QToolButton::clicked, this, [this] { search(Direction::Previous); });
    connect(next, &QToolButton::clicked, this, [this] { search(Direction::Next); });
    connect(close, &QToolButton::clicked, this, &FindBar::dismiss);
    setLayout(row({m_text, m_verdict, previous, next, close}, 4));
    hide();
}

void FindBar::setEditor(QsciScintilla* editor)
{
    m_editor = editor;
    m_verdict->clear();
}

void FindBar::open()
{
    if (m_editor.isNull())
        return;
    if (const QString selected = m_editor->selectedText(); !selected.isEmpty() && !selected.contains('\n'))
        m_text->setText(selected);
    show();
    m_text->selectAll();
    m_text->setFocus();
}

void FindBar::dismiss()
{
    if (!m_editor.isNull())
        m_editor->setFocus();
    hide();
}

void FindBar::search(Direction direction)
{
    if (m_editor.isNull())
        return;
    const long from = m_editor->SendScintilla(
        direction == Direction::Next ? QsciScintilla::SCI_GETSELECTIONEND : QsciScintilla::SCI_GETSELECTIONSTART);
    m_editor->SendScintilla(QsciScintilla::SCI_SETEMPTYSELECTION, from);
    const bool isFound
        = m_editor->findFirst(m_text->text(), false, false, false, true, direction != Direction::Previous);
    m_verdict->setText(isFound || m_text->text().isEmpty() ? QString() : tr("Not found"));
}

bool FindBar::event(QEvent* event)
{
    const bool isKey = event->type() == QEvent::KeyPress || event->type() == QEvent::ShortcutOverride;
    const auto* key = isKey ? static_cast<QKeyEvent*>(event) : nullptr;
    if (key == nullptr || !QList<int>{Qt::Key_Escape, Qt::Key_Return, Qt::Key_Enter}.contains(key->key()))
        return QWidget::event(event);
    event->accept(); // so that Esc here does not cancel a run
    if (event->type() == QEvent::KeyPress && key->key() == Qt::Key_Escape)
        dismiss();
    else if (event->type() == QEvent::KeyPress)
        search(key->modifiers().testFlag(Qt::ShiftModifier) ? Direction::Previous : Direction::Next);
    return true;
}

} // namespace warpdesk
