#include "ui/widgets/command_view.h"

#include "ui/style/fonts.h"
#include "ui/widgets/parts.h"

namespace warpdesk {

CommandView::CommandView(const QString& caption)
    : m_text(new QPlainTextEdit)
{
    m_text->setReadOnly(true);
    m_text->setFont(codeFont());
    m_text->setPlaceholderText(tr("Nothing"));
    m_text->setWordWrapMode(QTextOption::WrapAnywhere); // as a terminal does; at a dash, a flag would look split
    m_text->setAccessibleName(caption);
    QToolButton* copy = copyButton(tr("Copy"), [this] { return m_text->toPlainText(); });
    setLayout(column({row({label(caption, Text::Caption), Stretch{}, copy}), m_text}, 0));
}

void CommandView::setText(const QString& text)
{
    if (text != m_text->toPlainText()) // keeps the selection and the scroll position
        m_text->setPlainText(text);
}

} // namespace warpdesk
