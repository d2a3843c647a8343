#include "ui/tune/tune_form.h"

#include "core/tune/tune_invocation.h"
#include "ui/style/fonts.h"
#include "ui/widgets/parts.h"

#include <QLineEdit>
#include <QPlainTextEdit>
#include <QRegularExpression>
#include <QSpinBox>

namespace warpdesk {

TuneForm::TuneForm(QWidget* button, QWidget* footer)
    : m_settings(named(new QPlainTextEdit, "tuneSettings"))
    , m_blocks(named(new QLineEdit, "tuneBlocks"))
    , m_size(named(new QLineEdit, "tuneSize"))
    , m_kernel(named(new QLineEdit, "tuneKernel"))
    , m_budget(named(new QSpinBox, "tuneBudget"))
    , m_count(named(label({}, Text::Muted), "tuneCount"))
    , m_mistake(named(paragraph({}, Text::Error), "tuneMistake"))
    , m_footer(footer)
{
    m_settings->setPlaceholderText(tr("Such as TILE=8,16,32\nOne on each line, or with ; between"));
    m_settings->setFont(codeFont());
    m_settings->setTabChangesFocus(true);
    m_settings->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored); // as tall as what is beside it
    m_blocks->setPlaceholderText(tr("Such as 128,256 or 16x16"));
    m_size->setPlaceholderText(tr("The largest"));
    m_kernel->setPlaceholderText(tr("The last"));
    m_budget->setRange(1, static_cast<int>(longestTuningBudget.count()));
    m_budget->setValue(static_cast<int>(defaultTuningBudget.count()));
    m_budget->setSingleStep(30);
    m_budget->setSuffix(" s");

    QBoxLayout* settings = captioned(tr("Settings"), m_settings);
    settings->setStretch(1, 1);
    QBoxLayout* fields = row({Grow{captioned(tr("Blocks"), m_blocks), 5}, Grow{captioned(tr("Size"), m_size), 3},
        Grow{captioned(tr("Kernel"), m_kernel), 3}, captioned(tr("Time budget"), m_budget)});
    fields->addWidget(button, 0, Qt::AlignBottom);
    QBoxLayout* status = row({m_count, Grow{m_mistake, 1000}, Grow{footer, 1000}, Stretch{}}, 12);
    m_mistake->setMinimumHeight(footer->sizeHint().height()); // so that the page holds still while one types
    m_count->setMinimumHeight(m_mistake->minimumHeight());
    setLayout(row({Grow{settings, 3}, Grow{column({fields, status}, 4), 7}}));

    connect(m_settings, &QPlainTextEdit::textChanged, this, &TuneForm::check);
    connect(m_budget, &QSpinBox::valueChanged, this, &TuneForm::check);
    for (const QLineEdit* field : {m_blocks, m_size, m_kernel}) {
        connect(field, &QLineEdit::textChanged, this, &TuneForm::check);
        connect(field, &QLineEdit::returnPressed, this, &TuneForm::submitted);
    }
    check();
}

std::optional<TuneOptions> TuneForm::options() const
{
    if (!m_space)
        return std::nullopt;
    return TuneOptions{
        *m_space, m_size->text().trimmed(), m_kernel->text().trimmed(), std::chrono::seconds(m_budget->value())};
}

void TuneForm::suggestFor(const QString& code)
{
    const QString setting = suggestSetting(code);
    m_settings->setPlainText(setting);
    m_blocks->setText(setting.isEmpty() ? "64,128,256,512" : "");
}

void TuneForm::showMistake(const QString& text)
{
    m_mistake->setText(text);
    m_mistake->setVisible(!text.isEmpty());
    m_count->setVisible(text.isEmpty());
    m_footer->setVisible(text.isEmpty() && m_space);
}

void TuneForm::check()
{
    static const QRegularExpression separator(R"(\s*[\n;；]\s*)");
    const QStringList defines = m_settings->toPlainText().trimmed().split(separator, Qt::SkipEmptyParts);
    const QString blocks = m_blocks->text().trimmed();
    m_space.reset();
    try {
        if (!defines.isEmpty() || !blocks.isEmpty())
            m_space = parseSearchSpace(defines, blocks);
        const qsizetype count = m_space ? m_space->count() : 0;
        const QString counted = count == 1 ? tr("1 setting") : tr("%1 settings").arg(QLocale().toString(count));
        m_count->setText(m_space ? counted : tr("List some settings, some blocks, or both."));
        showMistake({});
    } catch (const InputError& error) {
        showMistake(error.message());
    }
    emit edited();
}

} // namespace warpdesk
