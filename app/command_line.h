#pragma once

#include <QCommandLineParser>
#include <QJsonObject>

#include <optional>

namespace warpdesk {

struct Lesson;

enum class ExitCode { Done = 0, Failed = 1, BadInput = 2 };

struct HelpShown : std::exception { };

// The options and operands of one subcommand. Every subcommand takes --json and --help.
class CommandLine {
public:
    // Each example is the text that follows the subcommand's name.
    CommandLine(QString name, const QString& summary, QStringList examples);

    // An option without a `valueName` is a flag.
    void addOption(const QString& name, const QString& description, const QString& valueName = {});
    void addOption(const QCommandLineOption& option) { m_parser.addOption(option); }
    void addOperand(const QString& name, const QString& description);
    // The last operand, given once or more.
    void addOperands(const QString& name, const QString& description);
    // Any number of words after the operands.
    void addRest(const QString& name, const QString& description);
    // Throws InputError. For --help, prints it and throws HelpShown.
    void parse(const QStringList& arguments = QCoreApplication::arguments());

    // Throws InputError if there are words after the operands.
    void forbidRest() const;
    // Throws InputError if any other option was given, rather than ignore it.
    void allowOnlyWith(const QString& option, const QStringList& others) const;
    // Throws InputError if one of `others` was given too.
    void forbidWith(const QString& option, const QStringList& others) const;

    [[nodiscard]] bool has(const QString& option) const { return m_parser.isSet(option); }
    // Like has(), for an option that this subcommand may not have at all.
    [[nodiscard]] bool wasGiven(const QString& option) const { return m_parser.optionNames().contains(option); }
    [[nodiscard]] QString value(const QString& option) const { return m_parser.value(option); }
    // Every value of an option that may be repeated.
    [[nodiscard]] QStringList values(const QString& option) const { return m_parser.values(option); }
    [[nodiscard]] QString joinedValues(const QString& option) const { return values(option).join(' '); }
    // Throws InputError.
    [[nodiscard]] std::optional<int> number(const QString& option, int minimum, int maximum) const;
    [[nodiscard]] QString operand(int index) const { return m_parser.positionalArguments().at(index + 1); }
    [[nodiscard]] QStringList operands() const { return m_parser.positionalArguments().mid(1); }

private:
    [[nodiscard]] QString help() const;

    QString m_name;
    QStringList m_examples;
    QCommandLineParser m_parser;
    QStringList m_syntax;
    QStringList m_operands;
    bool m_lastOperandRepeats = false;
    bool m_hasRest = false;
};

void printResult(const QByteArray& text);
// Prints to standard error, which keeps standard output for the result.
void printMessage(const QString& text);

// The subcommands. Each throws InputError for bad usage.
ExitCode addCudaCommand(CommandLine& line);
ExitCode buildCommand(CommandLine& line);
ExitCode compareCommand(CommandLine& line);
ExitCode devicesCommand(CommandLine& line);
ExitCode doctorCommand(CommandLine& line);
ExitCode explainCommand(CommandLine& line);
ExitCode lessonsCommand(CommandLine& line);
ExitCode newCommand(CommandLine& line);
ExitCode replayCommand(CommandLine& line);
ExitCode runCommand(CommandLine& line);
ExitCode traceCommand(CommandLine& line);
ExitCode tuneCommand(CommandLine& line);
ExitCode undoCommand(CommandLine& line);
ExitCode upgradeCommand(CommandLine& line);
// Forms of buildCommand and runCommand, which have parsed the line.
ExitCode buildProject(const CommandLine& line);
ExitCode runProject(const CommandLine& line);
// A form of runCommand. `lesson` is null for the user's own project or file.
ExitCode saveNotebook(const CommandLine& line, const Lesson* lesson);
// A form of devicesCommand, which has parsed the line.
ExitCode testSpeed(const CommandLine& line);
// Forms of doctorCommand, which has parsed the line.
ExitCode installToolkit(const CommandLine& line);
ExitCode uninstallToolkit(const CommandLine& line);

} // namespace warpdesk
