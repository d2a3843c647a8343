#include "core/base/environment.h"

#include <QDir>
#include <QMutex>
#include <QRegularExpression>

namespace warpdesk {
namespace {

struct LearntSetUp {
    SetUpScript script;
    QProcessEnvironment before;
    QProcessEnvironment after;
};

struct Memory {
    QMutex mutex;
    QList<LearntSetUp> setUps;
};

Memory& memory()
{
    static Memory kept;
    return kept;
}

QProcessEnvironment changed(QProcessEnvironment environment, const QList<EnvironmentChange>& changes)
{
    for (const auto& [name, value] : changes) {
        if (value)
            environment.insert(name, *value);
        else
            environment.remove(name);
    }
    return environment;
}

// The script adds to PATH, so a change to that comes before it. The others, which differ for each build, come after.
bool comesFirst(const EnvironmentChange& change)
{
    return change.name == "PATH";
}

} // namespace

QProcessEnvironment plainEnvironmentFor(const Command& command)
{
    return changed(QProcessEnvironment::systemEnvironment(), command.environment);
}

std::optional<QProcessEnvironment> environmentFor(const Command& command)
{
    if (!command.setUp)
        return plainEnvironmentFor(command);
    const QProcessEnvironment before = plainEnvironmentFor(setUpCommand(command));
    QList<EnvironmentChange> later = command.environment;
    later.removeIf(comesFirst);
    const QMutexLocker lock(&memory().mutex);
    for (const LearntSetUp& known : std::as_const(memory().setUps))
        if (known.script == *command.setUp && known.before == before)
            return changed(known.after, later);
    return std::nullopt;
}

// The script is named from its own folder, so that cmd.exe reads none of its path. /u prints UTF-16.
Command setUpCommand(const Command& command)
{
    const SetUpScript& script = command.setUp.value();
    const QFileInfo file(script.path);
    Command shell{"cmd.exe",
        QStringList{"/d", "/u", "/c", "call", ".\\" + file.fileName()} + script.arguments + QStringList{"&", "set"},
        file.path(), {{"VSCMD_SKIP_SENDTELEMETRY", "1"}}};
    std::ranges::copy_if(command.environment, std::back_inserter(shell.environment), comesFirst);
    return shell;
}

QStringList cacheSetUpOutput(const Command& command, const QByteArray& printed)
{
    static const QRegularExpression assignment(R"(\A([^=\s*\[][^=]*)=(.*))");
    const QString text = QStringDecoder(QStringConverter::Utf16LE)(printed);
    const QStringList lines = text.split("\r\n", Qt::SkipEmptyParts);
    // It also calls the scripts of extensions, whose failures do not matter to a compiler.
    static const QRegularExpression failure(R"(\[ERROR:(vcvars|winsdk))");
    if (QStringList errors = lines.filter(failure); !errors.isEmpty())
        return errors;
    LearntSetUp learnt{command.setUp.value(), plainEnvironmentFor(setUpCommand(command)), {}};
    QStringList remarks{QDir::toNativeSeparators(learnt.script.path)};
    for (const QString& line : lines) {
        if (const QRegularExpressionMatch match = assignment.match(line); match.hasMatch())
            learnt.after.insert(match.captured(1), match.captured(2));
        else if (!line.startsWith('*')) // its banner
            remarks << line;
    }
    if (!learnt.after.contains("INCLUDE"))
        return remarks;
    const QMutexLocker lock(&memory().mutex);
    memory().setUps << learnt;
    return {};
}

} // namespace warpdesk
