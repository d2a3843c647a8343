// SPDX-License-Identifier: MIT
#include "driver/declarations.h"

namespace emucc {
namespace {

using Kind = Declaration::Kind;

// These take brackets without being functions.
bool isAnnotation(const Token& token)
{
    return token.isAnyOf({"__attribute__", "__attribute", "alignas", "decltype", "__decltype", "__typeof__", "__typeof",
        "typeof", "__launch_bounds__", "noexcept", "throw", "asm", "__asm__", "__asm", "static_assert", "requires"});
}

// The token after a template's arguments; or if this is a less-than, after that.
std::size_t afterAngles(const Source& source, std::size_t open, std::size_t end)
{
    int depth = 0;
    for (std::size_t i = open; i < end && !source[i].is(";"); i = source.after(i)) {
        if (source[i].is("<") && source[i - 1].isName() && !source[i + 1].is("<"))
            ++depth;
        else if (source[i].is(">") && --depth == 0)
            return i + 1;
    }
    return open + 1;
}

// Steps over brackets, templates' arguments and annotations.
std::size_t nextPart(const Source& source, std::size_t index, std::size_t end)
{
    if (isAnnotation(source[index]) && source[index + 1].is("("))
        return source.after(index + 1);
    if (source[index].is("<") && source[index - 1].isName() && !source[index + 1].is("<"))
        return afterAngles(source, index, end);
    return source.after(index);
}

// As opposed to (*pointer), or the (1) of "int x(1)".
bool opensParameters(const Source& source, std::size_t open)
{
    return !source[open + 1].isAnyOf({"*", "&"}) && source[open + 1].kind != Token::Kind::Literal;
}

class DeclarationReader {
public:
    DeclarationReader(const Source& source, Range rest)
        : m_source(source)
        , m_end(rest.end)
        , m_read{Kind::Other, rest}
    {
    }

    Declaration read()
    {
        const std::size_t first = m_read.whole.begin;
        if (m_source[first].isDirective())
            return endingAt(first);
        if (m_source[first].isAnyOf({"public", "protected", "private"}))
            return endingAt(first + 1);
        for (std::size_t i = first; i < m_end; i = nextPart(m_source, i, m_end)) {
            if (m_source[i].is(";"))
                return endingAt(i);
            if (m_hasValue)
                continue;
            if (m_source[i].is("{") && endsWithBraces(i))
                return endingAt(m_source[i].partner);
            i = notice(i);
        }
        return m_read;
    }

private:
    Declaration endingAt(std::size_t last)
    {
        m_read.whole.end = std::min(last + 1, m_end);
        return m_read;
    }

    std::size_t notice(std::size_t index)
    {
        const Token& token = m_source[index];
        if (token.is("operator") && m_read.kind == Kind::Other) {
            index = m_source.find({m_source.after(index + 1), m_end}, {"("}).value_or(index);
            m_read.kind = Kind::Prototype;
            m_read.parameters = index;
        } else if (token.is("(") && m_read.kind == Kind::Other && opensParameters(m_source, index)) {
            m_read.kind = Kind::Prototype;
            m_read.parameters = index;
        }
        m_hasValue |= token.is("=");
        m_isNamespace |= token.is("namespace");
        m_isClass |= token.isAnyOf({"struct", "class", "union"}) && !m_source[index - 1].is("enum");
        m_initialisesMembers |= token.is(":") && m_read.kind == Kind::Prototype;
        return index;
    }

    bool endsWithBraces(std::size_t open)
    {
        const Token& before = m_source[open - 1];
        if (m_read.open != 0 || (m_initialisesMembers && (before.isName() || before.is(">"))))
            return false;
        if (m_isNamespace || before.kind == Token::Kind::Literal) // extern "C"
            m_read.kind = Kind::Namespace;
        else if (m_read.kind == Kind::Prototype)
            m_read.kind = Kind::Function;
        else if (m_isClass)
            m_read.kind = Kind::Class;
        else
            return false;
        m_read.open = open;
        return m_read.kind != Kind::Class;
    }

    const Source& m_source;
    std::size_t m_end;
    Declaration m_read;
    bool m_hasValue = false;
    bool m_isNamespace = false;
    bool m_isClass = false;
    bool m_initialisesMembers = false;
};

std::optional<std::size_t> nameIn(const Source& source, Range declarator)
{
    std::optional<std::size_t> name;
    for (std::size_t i = declarator.begin; i < declarator.end && !source[i].is("=");
         i = nextPart(source, i, declarator.end)) {
        if (source[i].is("(") && source[i + 1].isAnyOf({"*", "&"}))
            return nameIn(source, inside(source, i));
        if (source[i].isName() && !isAnnotation(source[i]))
            name = i;
    }
    return name;
}

} // namespace

std::vector<Declaration> declarationsIn(const Source& source, Range scope)
{
    std::vector<Declaration> declarations;
    for (; scope.begin < scope.end; scope.begin = declarations.back().whole.end)
        declarations.push_back(DeclarationReader(source, scope).read());
    return declarations;
}

std::vector<Range> splitAtCommas(const Source& source, Range list)
{
    std::vector<Range> parts{list};
    for (std::size_t i = list.begin; i < list.end; i = nextPart(source, i, list.end)) {
        if (source[i].is(",")) {
            parts.back().end = i;
            parts.push_back({i + 1, list.end});
        }
    }
    return parts;
}

std::vector<std::size_t> declaredNames(const Source& source, Range statement)
{
    std::vector<std::size_t> names;
    for (const Range declarator : splitAtCommas(source, statement))
        if (const auto name = nameIn(source, declarator))
            names.push_back(*name);
    return names;
}

Range statementAround(const Source& source, std::size_t index)
{
    Range statement{index, index};
    while (statement.begin > 0 && !source[statement.begin - 1].isAnyOf({";", "{", "}", ":"})
        && !source[statement.begin - 1].isDirective())
        --statement.begin;
    while (statement.end < source.size() && !source[statement.end].isAnyOf({";", "}"}))
        statement.end = source.after(statement.end);
    ++statement.end;
    return statement;
}

std::vector<Range> deviceCodeOf(const Source& source, const Declaration& function)
{
    if (source.has(function.head(), {"__global__", "__device__"}))
        return {function.whole};
    std::vector<Range> lambdas;
    Range rest = function.whole;
    while (const auto qualifier = source.find(rest, {"__device__"})) {
        const auto open = source.find({*qualifier, rest.end}, {"{"});
        if (!open)
            break;
        rest.begin = source.after(*open);
        lambdas.push_back({*qualifier, rest.begin});
    }
    return lambdas;
}

} // namespace emucc
