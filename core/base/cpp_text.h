#pragma once

#include <QRegularExpression>

namespace warpdesk {

// Matches one comment, string or character literal of C++.
[[nodiscard]] inline const QRegularExpression& cppCommentOrLiteral()
{
    static const QRegularExpression pattern(
        R"re(/\*.*?(?:\*/|\z)|//(?:\\\r?\n|[^\n])*+|R"([^\s()\\"]{0,16})\(.*?(?:\)\1"|\z))re"
        R"re(|"(?:[^"\\\n]++|\\\r?.)*+"|(?<!\d)'(?:[^'\\\n]|\\.){1,8}')re",
        QRegularExpression::DotMatchesEverythingOption);
    return pattern;
}

} // namespace warpdesk
