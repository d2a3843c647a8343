#include "core/base/command.h"

#include "core/base/input_error.h"
#include "core/base/tr.h"

#include <QRegularExpression>

#include <utility>

namespace warpdesk {

QString Command::toShell() const
{
    return joinForShell(QStringList{program} + arguments);
}

QString Command::toShellWithVariables() const
{
    QStringList words;
    for (const auto& [name, value] : environment)
        if (value)
            words << name + '=' + joinForShell({*value});
    return (words << toShell()).join(' ');
}

QString joinForShell(const QStringList& words)
{
    static const QRegularExpression plain(R"(\A[A-Za-z0-9_@%+=:,./-]+\z)");
    QStringList quoted;
    for (QString word : words)
        quoted << (plain.match(word).hasMatch() ? word : '\'' + word.replace('\'', R"('"'"')") + '\'');
    return quoted.join(' ');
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
