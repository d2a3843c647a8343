#include "core/retrofit/live_text.h"

#include "core/base/cpp_text.h"
#include "core/project/branches.h"
#include "core/retrofit/cmake_script.h"

#include <QRegularExpression>

namespace warpdesk {
namespace {

ByteText without(const QRegularExpression& pattern, const ByteText& text)
{
    ByteText kept = text;
    for (const auto& match : text.matches(pattern))
        kept.blank(match.span());
    return kept;
}

std::optional<bool> cmakeCondition(const QString& arguments, const QVersionNumber& toolkit)
{
    static const QRegularExpression test(
        R"re(\A\s*(NOT\s+)?"?(?:\$\{)?\w*CUDA\w*_VERSION\w*\}?"?\s+(?:VERSION_)?(LESS|GREATER)(_EQUAL)?\s+"?([\d.]+)"?\s*\z)re");
    const auto match = test.match(arguments);
    if (!match.hasMatch())
        return std::nullopt;
    const int order
        = QVersionNumber::compare(toolkit.normalized(), QVersionNumber::fromString(match.captured(4)).normalized());
    return (order == 0 ? match.hasCaptured(3) : (order < 0) == (match.captured(2) == "LESS")) != match.hasCaptured(1);
}

ByteText cmakeSettings(const TextFile& file, ByteText text, const QVersionNumber& toolkit)
{
    static const QRegularExpression onlyLooks(R"(\A\s*(REMOVE\w*|FIND|FILTER|COMPARE|REGEX|REPLACE)\s)");
    const QStringList branching{"if", "elseif", "else", "endif"};
    const QStringList idle = branching + QStringList{"while", "endwhile", "message", "option"};
    Branches branches;
    for (const CmakeCommand& command : parseCmake(file).commands) {
        const QString arguments = file.text(command.arguments).decoded();
        if (branching.contains(command.name))
            branches.follow(command.name, cmakeCondition(arguments, toolkit));
        if (branches.isDead() || (idle.contains(command.name) && !arguments.contains("EXISTS"))
            || onlyLooks.match(arguments).hasMatch())
            text.blank(command.arguments);
    }
    return text;
}

std::optional<bool> cppCondition(const QString& expression, const QVersionNumber& toolkit)
{
    static const QRegularExpression test(
        R"(\A(?:defined\W*\w+\W*&&)?[\s(]*(?:(CUDA(?:RT)?_VERSION)|__CUDACC_VER_MAJOR__|(__CUDA_ARCH__))\s*([<>])(=)?\s*(\d+)[\s)]*\z)");
    const auto match = test.match(expression);
    const int limit = match.captured(5).toInt();
    if (!match.hasMatch() || (match.hasCaptured(2) && limit > 500)) // every toolkit from 12.0 on starts there
        return expression == "0" ? std::optional(false) : std::nullopt;
    int value
        = match.hasCaptured(1) ? 1000 * toolkit.majorVersion() + 10 * toolkit.minorVersion() : toolkit.majorVersion();
    if (match.hasCaptured(2))
        value = limit + 1;
    return value == limit ? match.hasCaptured(4) : (value < limit) == (match.captured(3) == "<");
}

ByteText liveCode(const ByteText& code, const QVersionNumber& toolkit)
{
    static const QRegularExpression directive(
        R"(^[ \t]*#[ \t]*(if\w*|elif\w*|else|endif)\b(.*))", QRegularExpression::MultilineOption);
    ByteText live = code;
    Branches branches;
    qsizetype start = 0;
    for (const auto& match : code.matches(directive)) {
        if (branches.isDead())
            live.blank({start, match.span().start});
        start = match.span().end;
        branches.follow(match.decoded(1), cppCondition(match.decoded(2).trimmed(), toolkit));
    }
    return live;
}

} // namespace

ByteText withoutComments(const TextFile& file, Dialect dialect)
{
    static const QRegularExpression inMake(R"((?<![\\$])#(?:\\\r?\n|[^\n])*+)");
    static const QRegularExpression inQmake("#[^\n]*+");
    static const QRegularExpression inScript(R"((?<!\S)#[^\n]*+|(?im)^[ \t]*(?:@?rem\b|::)[^\n]*+)");
    static const QRegularExpression inXml(R"(<!--.*?(?:-->|\z))", QRegularExpression::DotMatchesEverythingOption);
    ByteText text = file.text();
    text.blank({0, file.start()});
    switch (dialect) {
    case Dialect::Cmake:
        for (const Span& comment : parseCmake(file).comments)
            text.blank(comment);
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
        return without(cppCommentOrLiteral(), text);
    case Dialect::Json:
        break;
    }
    return text;
}

ByteText settingsIn(const TextFile& file, Dialect dialect, const QVersionNumber& toolkit)
{
    const auto byLine = QRegularExpression::MultilineOption;
    static const QRegularExpression inXml(R"(\bCondition\s*=\s*"(?![^"]*(?i:exists))[^"]*+")");
    static const QRegularExpression mentions(
        R"(^[ \t]*(?:(?:else[ \t]+)?ifn?eq\b(?!.*\bwildcard\b)[^\n]*+|@?echo\b[^\n&;|]*+))"
        R"(|^[\w.][\w. -]*:[ \t][\w. \t-]*\r?$|\b(?:rm|rmdir|del|mv|ln|conda|pip3?|apt|apt-get|sudo)[ \t][^\n&;|]*+)"
        R"(|(?:\$\((?:info|warning|error)\s|\b(?:message|warning|error)\()[^\n]*+)"
        R"(|(?:\$\((?:filter|filter-out|findstring|subst)\s[^,]*+|\b(?:contains|equals)\([^)]*+))",
        byLine);
    // Of a script, only assignments and calls of the build's tools count.
    static const QRegularExpression inScript(
        R"(^(?:[ \t]*(?:(?i:export|set)[ \t]+"?)?\w+=|(?!.*\)[ \t]).*\b(?:(?i:nvcc)|c?make)\b)(?:\\\r?\n|.)*+(*SKIP)(*FAIL)|^.++)",
        byLine);
    const ByteText text = withoutComments(file, dialect);
    switch (dialect) {
    case Dialect::Cmake:
        return cmakeSettings(file, text, toolkit);
    case Dialect::Cpp:
        return liveCode(text, toolkit);
    case Dialect::Msbuild:
        return without(inXml, text);
    case Dialect::Script:
        return without(mentions, without(inScript, text));
    case Dialect::Make:
    case Dialect::Qmake:
    case Dialect::Json:
        break;
    }
    return without(mentions, text);
}

} // namespace warpdesk
