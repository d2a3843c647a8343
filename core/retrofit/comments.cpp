#include "core/retrofit/comments.h"

#include "core/retrofit/cmake_script.h"

#include <QRegularExpression>

namespace warpdesk {
namespace {

void blank(QString& text, Span span)
{
    std::replace_if(
        text.begin() + span.start, text.begin() + span.end, [](QChar each) { return each != '\n' && each != '\r'; },
        QChar(' '));
}

QString without(const QRegularExpression& pattern, const QString& text)
{
    QString kept = text;
    for (const auto& match : pattern.globalMatch(text))
        blank(kept, {match.capturedStart(), match.capturedEnd()});
    return kept;
}

} // namespace

QString withoutComments(const TextFile& file, Dialect dialect)
{
    const auto anyCharacter = QRegularExpression::DotMatchesEverythingOption;
    static const QRegularExpression inMake(R"((?<![\\$])#(?:\\\r?\n|[^\n])*+)");
    static const QRegularExpression inQmake("#[^\n]*+");
    static const QRegularExpression inScript(R"((?<!\S)#[^\n]*+|(?im)^[ \t]*(?:@?rem\b|::)[^\n]*+)");
    static const QRegularExpression inXml(R"(<!--.*?(?:-->|\z))", anyCharacter);
    static const QRegularExpression inCpp(
        R"re(/\*.*?(?:\*/|\z)|//(?:\\\r?\n|[^\n])*+|R"([^\s()\\"]{0,16})\(.*?(?:\)\1"|\z))re"
        R"re(|"(?:[^"\\\n]++|\\\r?.)*+"|(?<!\d)'(?:[^'\\\n]|\\.){1,8}')re",
        anyCharacter);
    QString text = file.text();
    blank(text, {0, file.start()});
    switch (dialect) {
    case Dialect::Cmake:
        for (const Span& comment : parseCmake(file).comments)
            blank(text, comment);
        break;
    case Dialect::Make:
        return without(inMake, text);
    case Dialect::Qmake:
        return without(inQmake, text);
    case Dialect::Script:
        return without(inScript, text);
    case Dialect::Msbuild:
        return without(inXml, text);
    case Dialect::Cpp:
        return without(inCpp, text);
    case Dialect::Json:
        break;
    }
    return text;
}

QString settingsIn(const TextFile& file, Dialect dialect)
{
    static const QRegularExpression inXml(R"(\bCondition\s*=\s*"(?![^"]*(?i:exists))[^"]*+")");
    static const QRegularExpression inOthers(
        R"(^[ \t]*(?:(?:else[ \t]+)?ifn?eq\b(?!.*\bwildcard\b)[^\n]*+|@?echo\b[^\n&;|]*+))"
        R"(|(?:\$\((?:info|warning|error)\s|\b(?:message|warning|error)\()[^\n]*+)"
        R"(|(?:\$\((?:filter|filter-out|findstring)\s[^,]*+|\b(?:contains|equals)\([^)]*+))",
        QRegularExpression::MultilineOption);
    static const QRegularExpression onlyLooks(R"(\A\s*(REMOVE_ITEM|FIND|FILTER|COMPARE|REGEX\s+MATCH))");
    QString text = withoutComments(file, dialect);
    if (dialect != Dialect::Cmake)
        return without(dialect == Dialect::Msbuild ? inXml : inOthers, text);
    const QStringList idle{"if", "elseif", "else", "endif", "while", "endwhile", "message", "option"};
    for (const CmakeCommand& command : parseCmake(file).commands) {
        const QString arguments = file.text(command.arguments);
        if ((idle.contains(command.name) && !arguments.contains("EXISTS")) || onlyLooks.match(arguments).hasMatch())
            blank(text, command.arguments);
    }
    return text;
}

} // namespace warpdesk
