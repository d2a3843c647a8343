// SPDX-License-Identifier: MIT
#include "driver/stores.h"

#include <set>

namespace emucc {
namespace {

constexpr int deepestLocal = 4;

struct Assignment {
    Range target;
    Range value;
    bool isPlain; // "=" or "|=", rather than "+=" and its kind
};

std::optional<Assignment> assignmentIn(const Source& source, Range words)
{
    for (std::size_t i = words.begin; i < words.end && !source[i].isAnyOf({",", "?", "return"}); i = source.after(i)) {
        if (!source[i].is("=") || i == words.begin)
            continue;
        const Token& before = source[i - 1];
        const bool isCompound = before.kind == Token::Kind::Punctuation && !before.isAnyOf({"]", ")"});
        return Assignment{
            {words.begin, isCompound ? i - 1 : i}, {i + 1, words.end}, !isCompound || before.isAnyOf({"|", "&"})};
    }
    return std::nullopt;
}

// Such as *p, a[i].b or (*p)[i], and never a declaration.
bool isPlainTarget(const Source& source, Range target)
{
    std::size_t i = target.begin;
    while (source[i].is("*"))
        ++i;
    if ((!source[i].isName() && !source[i].is("(")) || source[i].is("auto"))
        return false;
    for (i = source.after(i); i < target.end; i = source.after(i)) {
        if (source[i].isAnyOf({".", "->"}))
            ++i;
        else if (!source[i].is("["))
            return false;
    }
    return true;
}

std::string spelling(const Source& source, Range range)
{
    std::string text;
    for (std::size_t i = range.begin; i < range.end; ++i)
        text += source[i].text;
    return text;
}

bool isOne(const Token& token)
{
    return token.isAnyOf({"1", "1u", "1U", "1l", "1L", "1.f", "1.0f", "1.0F", "1.0", "1."});
}

class Values {
public:
    Values(const Source& source, const Declaration& function, const std::vector<Statement>& statements)
        : m_source(source)
    {
        for (const Statement& statement : statements) {
            const std::vector<Declarator> declarators = declaratorsOf(source, statement.words);
            for (const auto& [name, value] : declarators) {
                m_valuesOf[source[name].text].push_back(value);
                if (!source.has(statement.words, {"__shared__", "static"}) && !source[name - 1].is("&"))
                    m_locals.insert(source[name].text);
            }
            if (declarators.empty())
                noticeAssignment(statement.words);
        }
        if (!source.has(function.head(), {"__global__"}))
            noticeComparedParameters(function);
    }

    [[nodiscard]] bool isLocal(Range target) const
    {
        return target.end == target.begin + 1 && m_locals.count(m_source[target.begin].text) > 0;
    }

    [[nodiscard]] bool isMark(Range value, const std::string& target, int depth = 0) const
    {
        if (depth > deepestLocal)
            return false;
        if (const std::optional<Range> bound = boundOn(value, target))
            return isMark(*bound, target, depth + 1);
        if (!mentionsOf(value, target).empty())
            return false;
        while (m_source[value.begin].is("(") && m_source.after(value.begin) == value.end)
            value = inside(m_source, value.begin);
        if (value.end >= value.begin + 3
            && ((isOne(m_source[value.end - 1]) && m_source[value.end - 2].is("+"))
                || (isOne(m_source[value.begin]) && m_source[value.begin + 1].isAnyOf({"+", "-"}))))
            return true;
        for (std::size_t i = value.begin; i < value.end; ++i)
            if (varies(i, target, depth))
                return false;
        return true;
    }

    [[nodiscard]] bool isSum(Range value, const std::string& target) const
    {
        const std::vector<Range> mentions = mentionsOf(value, target);
        return std::any_of(mentions.begin(), mentions.end(), [&](Range mention) {
            return m_source[mention.begin - 1].isAnyOf({"+", "-", "*", "/"})
                || m_source[mention.end].isAnyOf({"+", "-", "*", "/"});
        });
    }

private:
    void noticeAssignment(Range words)
    {
        const std::optional<Assignment> assignment = assignmentIn(m_source, words);
        if (assignment && assignment->target.end == words.begin + 1)
            m_valuesOf[m_source[words.begin].text].push_back(assignment->value);
    }

    // Its callers are out of sight, so a parameter counts as data if the function asks whether it is larger.
    void noticeComparedParameters(const Declaration& function)
    {
        for (const Range parameter : splitAtCommas(m_source, inside(m_source, function.parameters)))
            for (const std::size_t name : declaredNames(m_source, parameter))
                for (const std::size_t use : m_source.findAll(inside(m_source, function.open), {m_source[name].text}))
                    if (m_source[use - 1].isAnyOf({"<", ">", "<=", ">="})
                        || m_source[use + 1].isAnyOf({"<", ">", "<=", ">="}))
                        m_data.insert(m_source[name].text);
    }

    [[nodiscard]] std::vector<Range> mentionsOf(Range value, const std::string& target) const
    {
        std::vector<Range> mentions;
        for (std::size_t begin = value.begin; begin < value.end; ++begin) {
            std::string text;
            for (std::size_t i = begin; i < value.end && startsWith(target, text); ++i) {
                text += m_source[i].text;
                if (text == target)
                    mentions.push_back({begin, i + 1});
            }
        }
        return mentions;
    }

    // The x of "min(target, x)".
    [[nodiscard]] std::optional<Range> boundOn(Range value, const std::string& target) const
    {
        if (!m_source[value.begin].isAnyOf({"min", "umin"}) || m_source.after(value.begin + 1) != value.end)
            return std::nullopt;
        const std::vector<Range> operands = splitAtCommas(m_source, inside(m_source, value.begin + 1));
        if (operands.size() == 2 && spelling(m_source, operands.front()) == target)
            return operands.back();
        if (operands.size() == 2 && spelling(m_source, operands.back()) == target)
            return operands.front();
        return std::nullopt;
    }

    [[nodiscard]] bool varies(std::size_t index, const std::string& target, int depth) const
    {
        const Token& token = m_source[index];
        if (token.is("["))
            return m_source[index + 1].kind != Token::Kind::Literal || token.partner != index + 2;
        if (!token.isName() || m_source[index - 1].isAnyOf({".", "->"}))
            return false;
        const bool isCall = m_source[index + 1].is("(")
            && !token.isAnyOf({"int", "unsigned", "char", "short", "long", "float", "double", "bool"});
        if (isCall || token.isAnyOf({"threadIdx", "blockIdx"}) || m_data.count(token.text) > 0)
            return true;
        const auto values = m_valuesOf.find(token.text);
        return values != m_valuesOf.end()
            && !std::all_of(values->second.begin(), values->second.end(),
                [&](Range value) { return isMark(value, target, depth + 1); });
    }

    const Source& m_source;
    std::map<std::string_view, std::vector<Range>> m_valuesOf;
    std::set<std::string_view> m_locals;
    std::set<std::string_view> m_data;
};

// Such as "task = atomicAdd(next, 1)".
void noteTickets(Source& source, Range words)
{
    for (const std::size_t call : source.findAll(words, {"atomicAdd", "atomicInc"})) {
        if (!source[call - 2].isName() || !source[call - 1].is("=") || !source[call + 1].is("("))
            continue;
        const std::size_t close = source[call + 1].partner;
        if (source[close - 2].is(",") && source[close - 1].kind == Token::Kind::Literal) { // or else it sums data
            source.insertBefore(
                call, "::warpdesk_emu::tookTicket((::warpdesk_emu::stores(::warpdesk_emu::Store::Ticket), ");
            source.insertAfter(close, "))");
        }
    }
}

} // namespace

void noteStores(Source& source, const Declaration& function, const std::vector<Statement>& statements)
{
    const Values values(source, function, statements);
    for (const auto& [words, place] : statements) {
        noteTickets(source, words);
        const std::optional<Assignment> assignment = assignmentIn(source, words);
        if (!assignment || place == Statement::Place::InForHeader || values.isLocal(assignment->target)
            || !isPlainTarget(source, assignment->target) || startsWith(source[words.begin - 1].text, "#pragma omp"))
            continue;
        const std::string target = spelling(source, assignment->target);
        const bool isSum = !assignment->isPlain || values.isSum(assignment->value, target);
        if (!isSum && !values.isMark(assignment->value, target))
            continue;
        const std::string note = "::warpdesk_emu::stores(::warpdesk_emu::Store::";
        source.insertBefore(words.begin, ' ' + note + (isSum ? "Sum), " : "Mark), "));
        source.insertBefore(words.end, ", " + note + "Unknown)");
    }
}

} // namespace emucc
