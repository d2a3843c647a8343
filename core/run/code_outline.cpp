#include "core/run/code_outline.h"

#include "core/base/cpp_text.h"

#include <algorithm>

namespace warpdesk {
namespace {

void blankOut(QString& code, qsizetype begin, qsizetype end)
{
    std::replace_if(
        code.begin() + begin, code.begin() + end, [](QChar each) { return each != '\n'; }, ' ');
}

QString withoutCommentsAndLiterals(const QString& text)
{
    QString code = text;
    for (const auto& match : cppCommentOrLiteral().globalMatch(text))
        blankOut(code, match.capturedStart(), match.capturedEnd());
    return code;
}

bool startsLambda(const QString& initialiser)
{
    static const QRegularExpression lambda(R"(\A[^=]*=\s*\[)");
    return initialiser.contains(lambda);
}

} // namespace

CodeOutline::CodeOutline(const QString& text)
    : m_text(text)
    , m_code(withoutCommentsAndLiterals(text))
{
    for (qsizetype end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', end + 1))
        m_lineStarts << end + 1;
    findMacros();
    // A directive is no part of the statement around it, but the names in a macro are still wanted afterwards.
    const QString withDirectives = m_code;
    for (const Span& directive : std::as_const(m_directives))
        blankOut(m_code, directive.begin, directive.end);
    findDefinitions();
    m_code = withDirectives;
}

void CodeOutline::findMacros()
{
    static const QRegularExpression directive(
        R"(^[ \t]*#[ \t]*(?:define[ \t]+(\w+))?(?:[^\n\\]++|\\\r?\n?)*+)", QRegularExpression::MultilineOption);
    for (const auto& match : directive.globalMatch(m_code)) {
        m_directives.append({match.capturedStart(), match.capturedEnd()});
        if (match.hasCaptured(1))
            m_definitions.append({match.captured(1), Kind::Other, m_directives.last()});
    }
}

void CodeOutline::findDefinitions()
{
    static const QRegularExpression opensScope(R"(\bnamespace\b|\Aextern\s*\z)");
    for (qsizetype begin = 0, at = 0; at < m_code.size();) {
        const QChar next = m_code[at];
        if (next == '(' || next == '[') {
            at = afterBrackets(at);
        } else if (next == '{' && !codeIn({begin, at}).contains(opensScope)) {
            const qsizetype end = afterBrackets(at);
            addDefinition({begin, end}, at);
            begin = at = end;
        } else if (next == ';') {
            if (codeIn({begin, at}).contains('='))
                addDefinition({begin, at + 1}, at);
            begin = ++at;
        } else if (next == '{' || next == '}' || (next.isSpace() && at == begin)) {
            begin = ++at;
        } else {
            ++at;
        }
    }
}

void CodeOutline::addDefinition(Span span, qsizetype headEnd)
{
    // What may stand before the name, and has brackets or “=” of its own.
    static const QRegularExpression noise(R"(\btemplate\s*(<(?:[^<>]++|(?1))*>)|\[\[.*?\]\])"
                                          R"(|\b(?:__\w+__|__declspec|alignas|decltype)\s*(\((?:[^()]++|(?2))*\)))");
    static const QRegularExpression type(R"(\A\s*(?:struct|class|union|enum(?:\s+class)?)\s+(\w+)[^(=]*\z)");
    static const QRegularExpression named(R"((\w+)\s*(?:<[^(=]*>\s*|(?:\[[^\]]*\]\s*)+)?([(=]|\z))");
    const QString head = codeIn({span.begin, headEnd}).remove(noise);
    const QRegularExpressionMatch match = (head.contains(type) ? type : named).match(head);
    if (!match.hasMatch())
        return;
    Kind kind = Kind::Other;
    if (head.contains("__global__"))
        kind = Kind::Kernel;
    else if (match.captured(2) == "(" || startsLambda(head))
        kind = head.contains("__device__") || head.contains("constexpr") ? Kind::DeviceFunction : Kind::HostFunction;
    if (kind != Kind::Kernel || m_code[headEnd] == '{')
        m_definitions.append({match.captured(1), kind, span});
}

QList<CodeOutline::Definition> CodeOutline::localsBefore(qsizetype position) const
{
    static const QRegularExpression initialised(R"([\w&*>]\s*\b(\w+)\s*=(?!=))");
    // A function that is an argument of a global's constructor is in no definition, so look back to the one before.
    qsizetype begin = 0;
    for (const Definition& definition : m_definitions)
        if (definition.span.end <= position && m_code[definition.span.end - 1] == '}')
            begin = std::max(begin, definition.span.end);
    QList<Definition> locals;
    for (const auto& match : initialised.globalMatch(codeIn({begin, position}))) {
        const qsizetype name = begin + match.capturedStart(1);
        const Span span{name, endOfStatement(name)};
        if (span.end <= position)
            locals.append({match.captured(1), startsLambda(codeIn(span)) ? Kind::HostFunction : Kind::Other, span});
    }
    return locals;
}

CodeOutline::Span CodeOutline::callDeclaring(const QString& series, int line) const
{
    static const QRegularExpression call(R"(\w*\s*(?:\.|->)\s*(?:kernel|peer|run)\s*\()");
    std::optional<Span> found;
    for (const auto& match : call.globalMatch(m_code)) {
        const Span span{match.capturedStart(), endOfStatement(match.capturedStart())};
        if (lineOf(span.begin) > line || lineOf(span.end - 1) < line)
            continue;
        if (!found || m_text.mid(match.capturedEnd()).trimmed().startsWith('"' + series + '"'))
            found = span;
    }
    return found.value_or(Span{m_lineStarts.value(line - 1, m_code.size()), m_lineStarts.value(line, m_code.size())});
}

QStringList CodeOutline::namesIn(Span span) const
{
    static const QRegularExpression name(R"((\.\s*|->\s*)?\b([A-Za-z_]\w*))");
    QStringList names;
    for (const auto& match : name.globalMatch(codeIn(span)))
        if (match.capturedLength(1) == 0)
            names << match.captured(2);
    names.removeDuplicates();
    return names;
}

int CodeOutline::lineOf(qsizetype position) const
{
    return static_cast<int>(std::ranges::upper_bound(m_lineStarts, position) - m_lineStarts.begin());
}

qsizetype CodeOutline::afterBrackets(qsizetype opening) const
{
    int depth = 0;
    for (qsizetype at = opening; at < m_code.size(); ++at) {
        depth += static_cast<int>(QStringView(u"([{").contains(m_code[at]));
        depth -= static_cast<int>(QStringView(u")]}").contains(m_code[at]));
        if (depth == 0)
            return at + 1;
    }
    return m_code.size();
}

qsizetype CodeOutline::endOfStatement(qsizetype position) const
{
    while (position < m_code.size() && !QStringView(u";)]}").contains(m_code[position]))
        position = afterBrackets(position);
    return std::min(position + 1, m_code.size());
}

} // namespace warpdesk
