#include "ui/project/input_form.h"

#include "ui/style/fonts.h"
#include "ui/widgets/parts.h"

#include <QLineEdit>
#include <QPlainTextEdit>

namespace warpdesk {

InputForm::InputForm(ProgramKind kind, const ProgramInput& input)
    : m_arguments(named(new QLineEdit(input.arguments), "arguments"))
    , m_sizes(named(new QLineEdit(input.sizes), "projectSizes"))
    , m_blockSizes(named(new QLineEdit(input.blockSizes), "projectBlockSizes"))
    , m_text(named(new QPlainTextEdit(input.text), "standardInput"))
    , m_error(named(paragraph({}, Text::Error), "inputError"))
{
    m_arguments->setPlaceholderText(tr("Put quotes around one that has spaces"));
    m_sizes->setPlaceholderText(tr("The program's default sizes, or your own, such as 1k..4M"));
    m_blockSizes->setPlaceholderText(tr("Such as 128, or 32..1024"));
    m_text->setPlaceholderText(tr("What the program reads, as if it were typed"));
    m_text->setFont(codeFont());
    m_text->setTabChangesFocus(true);
    auto* sweep = new QWidget(this);
    sweep->setLayout(row({captioned(tr("Sizes"), m_sizes), captioned(tr("Threads per block"), m_blockSizes)}));
    sweep->setVisible(kind == ProgramKind::Bench);
    QBoxLayout* contents = row({}, pageMargin);
    contents->addLayout(column({sweep, captioned(tr("Arguments"), m_arguments), m_error, Stretch{}}, 6), 3);
    contents->addLayout(captioned(tr("Standard input"), m_text), 2);
    setLayout(contents);
    for (const QLineEdit* field : {m_arguments, m_sizes, m_blockSizes})
        connect(field, &QLineEdit::textChanged, this, &InputForm::check);
    connect(m_text, &QPlainTextEdit::textChanged, this, &InputForm::changed);
    check();
}

ProgramInput InputForm::input() const
{
    return {m_arguments->text(), m_text->toPlainText(), m_sizes->text(), m_blockSizes->text()};
}

bool InputForm::isValid() const
{
    return m_error->text().isEmpty();
}

void InputForm::check()
{
    try {
        requireUsable(input());
        m_error->clear();
    } catch (const InputError& error) {
        m_error->setText(error.message());
    }
    m_error->setVisible(!isValid());
    emit changed();
}

} // namespace warpdesk
