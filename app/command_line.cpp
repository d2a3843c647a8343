#include "app/command_line.h"

#include "core/base/tr.h"
#include "core/base/write_error.h"

#include <cstdio>

namespace warpdesk {

CommandLine::CommandLine(QString name, const QString& summary, QStringList examples)
    : m_name(std::move(name))
    , m_examples(std::move(examples))
{
    m_parser.setApplicationDescription(summary);
    m_parser.addOption({{"h", "help"}, Tr::tr("Show this help.")});
    addOption("json", Tr::tr("Print one JSON document."));
}

void CommandLine::addOption(const QString& name, const QString& description, const QString& valueName)
{
    m_parser.addOption({name, description, valueName});
}

void CommandLine::addOperand(const QString& name, const QString& description)
{
    m_parser.addPositionalArgument(name, description);
    m_syntax << name;
    m_operands << name;
}

void CommandLine::addOperands(const QString& name, const QString& description)
{
    m_parser.addPositionalArgument(name, description);
    m_syntax << name + "...";
    m_operands << name;
    m_lastOperandRepeats = true;
}

void CommandLine::addRest(const QString& name, const QString& description)
{
    m_hasRest = true;
    m_parser.addPositionalArgument(name, description);
    m_syntax << "[-- " + name + "...]";
    m_lastOperandRepeats = true;
}

void CommandLine::parse(const QStringList& arguments)
{
    if (!m_parser.parse(arguments))
        throw InputError(m_hasRest && !m_parser.unknownOptionNames().isEmpty()
                ? Tr::tr("%1 If it is for your own program, put -- before it.").arg(m_parser.errorText())
                : m_parser.errorText());
    if (has("help")) {
        printResult(help().toUtf8());
        throw HelpShown();
    }
    const QStringList given = operands();
    if (given.size() < m_operands.size())
        throw InputError(Tr::tr("%1 is missing. See --help.").arg(m_operands[given.size()]));
    if (!m_lastOperandRepeats)
        forbidRest();
}

QString CommandLine::help() const
{
    const QString command = "warpdesk " + m_name;
    QStringList examples;
    for (const QString& example : m_examples)
        examples << "  " + (command + ' ' + example).trimmed();
    // Qt's own first line puts the options before the subcommand.
    return Tr::tr("Usage: %1\n%2\nExamples:\n%3\n")
        .arg((QStringList{command, "[OPTIONS]"} + m_syntax).join(' '), m_parser.helpText().section('\n', 1),
            examples.join('\n'));
}

void CommandLine::forbidRest() const
{
    if (operands().size() > m_operands.size())
        throw InputError(
            Tr::tr("Unexpected “%1”. Put quotes around a value that has spaces.").arg(operands()[m_operands.size()]));
}

void CommandLine::allowOnlyWith(const QString& option, const QStringList& others) const
{
    QStringList rest = m_parser.optionNames();
    rest.removeIf([&](const QString& given) { return given == option || others.contains(given); });
    forbidWith(option, rest);
}

void CommandLine::forbidWith(const QString& option, const QStringList& others) const
{
    for (const QString& other : others)
        if (has(option) && has(other))
            throw InputError(Tr::tr("--%1 does not go with --%2.").arg(other, option));
}

std::optional<int> CommandLine::number(const QString& option, int minimum, int maximum) const
{
    if (!has(option))
        return std::nullopt;
    bool isNumber = false;
    const int number = value(option).toInt(&isNumber);
    if (!isNumber || number < minimum || number > maximum)
        throw InputError(Tr::tr("--%1 takes a whole number from %2 to %3, not “%4”.")
                             .arg(option, QString::number(minimum), QString::number(maximum), value(option)));
    return number;
}

void printResult(const QByteArray& text)
{
    if (std::fwrite(text.constData(), 1, text.size(), stdout) != static_cast<std::size_t>(text.size())
        || std::fflush(stdout) != 0)
        throw WriteError(Tr::tr("Cannot write to standard output: %1").arg(qt_error_string()));
}

void printMessage(const QString& text)
{
    std::fputs(text.toUtf8().constData(), stderr);
}

} // namespace warpdesk
