#include "core/base/command.h"

#include "core/base/input_error.h"
#include "core/base/tr.h"

#include <QRegularExpression>

#include <utility>

namespace warpdesk {
namespace {

QString posixWord(QString word)
{
    static const QRegularExpression plain(R"(\A[A-Za-z0-9_@%+=:,./-]+\z)");
    return plain.match(word).hasMatch() ? word : '\'' + word.replace('\'', R"('"'"')") + '\'';
}

// For cmd.exe, which expands %NAME% even between quotes, and then for the program's own splitting.
QString cmdWord(QString word)
{
    static const QRegularExpression plain(R"(\A[A-Za-z0-9_@+=:,./\\-]+\z)");
    static const QRegularExpression beforeQuote(R"((\\+)(?=["%]|\z))");
    if (plain.match(word).hasMatch())
        return word;
    return '"' + word.replace(beforeQuote, R"(\1\1)").replace('"', R"("")").replace('%', R"("^%")") + '"';
}

QString pathFor(Shell shell, QString path)
{
    return shell == Shell::Cmd ? path.replace('/', '\\') : path;
}

} // namespace

QString Command::toShell(Shell shell) const
{
    return joinForShell(QStringList{pathFor(shell, program)} + arguments, shell);
}

QStringList Command::shellLines() const
{
    if (!setUp)
        return {toShell()};
    return {"call " + Command{setUp->path, setUp->arguments}.toShell(Shell::Cmd), toShell()};
}

QString Command::toShellWithVariables(Shell shell) const
{
    QStringList words;
    for (const auto& [name, value] : environment)
        if (value && shell == Shell::Cmd)
            words << "set \"" + name + '=' + *value + "\" &&";
        else if (value)
            words << name + '=' + posixWord(*value);
    return (words << toShell(shell)).join(' ');
}

QString joinForShell(const QStringList& words, Shell shell)
{
    QStringList quoted;
    for (const QString& word : words)
        quoted << (shell == Shell::Cmd ? cmdWord(word) : posixWord(word));
    return quoted.join(' ');
}

QString changeFolderLine(const QString& folder, Shell shell)
{
    return (shell == Shell::Cmd ? "cd /d " : "cd ") + joinForShell({pathFor(shell, folder)}, shell);
}

QStringList splitWords(const QString& text)
{
    QStringList words;
    QString word;
    QChar openQuote;
    for (const QChar character : text + ' ') {
        if (!openQuote.isNull() && character == openQuote)
            openQuote = {};
        else if (openQuote.isNull() && (character == '"' || character == '\''))
            openQuote = character;
        else if (!openQuote.isNull() || !character.isSpace())
            word += character;
        else if (!word.isEmpty())
            words << std::exchange(word, {});
    }
    if (!openQuote.isNull())
        throw InputError(Tr::tr("A quote (%1) is opened and never closed.").arg(openQuote));
    return words;
}

} // namespace warpdesk
