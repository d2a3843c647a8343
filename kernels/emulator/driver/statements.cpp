// SPDX-License-Identifier: MIT
#include "driver/statements.h"

#include <utility>

namespace emucc {
namespace {

using Place = Statement::Place;

class StatementReader {
public:
    explicit StatementReader(const Source& source)
        : m_source(source)
    {
    }

    void readBlock(std::size_t open)
    {
        const Range block = inside(m_source, open);
        Place usual = Place::InBlock;
        Place place = usual;
        for (std::size_t i = block.begin; i < block.end;) {
            const Token& token = m_source[i];
            if (token.isDirective()) {
                ++i;
            } else if (token.isAnyOf({"case", "default"}) || (token.isName() && m_source[i + 1].is(":"))) {
                i = next(i, block.end, ":") + 1;
                place = usual = Place::Elsewhere; // a jump must not pass a variable that has a constructor
            } else if (token.isAnyOf({"if", "for", "while", "switch", "else", "do", "try", "catch"})) {
                i = readHeader(i);
                place = Place::Elsewhere;
            } else if (token.is("{")) {
                readBlock(i);
                i = m_source.after(i);
                place = usual;
            } else {
                i = readSimple({i, block.end}, std::exchange(place, usual)) + 1;
            }
        }
    }

    std::vector<Statement> statements;

private:
    [[nodiscard]] std::size_t next(std::size_t index, std::size_t end, std::string_view text) const
    {
        while (index < end && !m_source[index].is(text))
            index = m_source.after(index);
        return index;
    }

    std::size_t readHeader(std::size_t keyword)
    {
        if (m_source[keyword].isAnyOf({"else", "do", "try"}))
            return keyword + 1;
        const std::size_t open = keyword + (m_source[keyword + 1].is("constexpr") ? 2 : 1);
        if (m_source[keyword].is("for") && m_source[open].is("("))
            readSimple(inside(m_source, open), Place::InForHeader);
        return m_source.after(open);
    }

    std::size_t readSimple(Range rest, Place place)
    {
        const Range words{rest.begin, next(rest.begin, rest.end, ";")};
        if (words.end >= rest.end || words.begin == words.end)
            return words.end;
        const bool definesType = m_source[words.begin].isAnyOf({"struct", "class", "union", "enum", "typedef"})
            && m_source.has(words, {"{"});
        if (definesType)
            return words.end;
        statements.push_back({words, place});
        for (std::size_t i = words.begin; i < words.end; ++i) {
            if (m_source[i].is("{") && !m_source[i - 1].is("(")
                && !m_source.has({words.begin, i}, {"struct", "union"})) {
                if (m_source[i - 1].isAnyOf({")", "]", "mutable", "noexcept"}))
                    readBlock(i);
                i = m_source[i].partner;
            }
        }
        return words.end;
    }

    const Source& m_source;
};

bool cannotBeginVariable(const Token& token)
{
    return !token.isName()
        || token.isAnyOf({"return", "goto", "delete", "throw", "new", "using", "typedef", "namespace", "sizeof", "asm",
            "__asm__", "co_return", "co_await", "co_yield", "not", "operator"});
}

// As opposed to a part of a type, as in "struct Point" or "std::size_t".
bool isSeparateName(const Source& source, std::size_t index)
{
    return source[index].isName() && !source[index - 1].isAnyOf({"::", "struct", "class", "union", "enum"});
}

struct Head {
    std::size_t lastName = 0;
    int names = 0;
    std::size_t end = 0;
};

// A type and a name, with nothing between them that only an expression could have.
Head readHead(const Source& source, Range part)
{
    Head head;
    int angles = 0;
    for (head.end = part.begin; head.end < part.end; head.end = source.after(head.end)) {
        const Token& token = source[head.end];
        if (token.isAnyOf({"__attribute__", "alignas"})) {
            ++head.end;
        } else if (token.is("<") || (angles > 0 && token.is(">"))) {
            angles += token.is("<") ? 1 : -1;
        } else if (angles == 0 && token.isName()) {
            head.names += isSeparateName(source, head.end) ? 1 : 0;
            head.lastName = head.end;
        } else if (angles == 0 && !token.isAnyOf({"::", "*", "&"})) {
            break;
        }
    }
    return head;
}

std::optional<Declarator> readDeclarator(const Source& source, Range part, bool needsType)
{
    const auto [name, names, end] = readHead(source, part);
    const bool endsWithName = names > 0 && isSeparateName(source, name)
        && (name + 1 == end || source[name + 1].isAnyOf({"__attribute__", "alignas"}));
    std::size_t i = end;
    while (i < part.end && source[i].isAnyOf({"[", "__attribute__"}))
        i = source.after(source[i].is("[") ? i : i + 1);
    if (!endsWithName || names < (needsType ? 2 : 1) || (i < part.end && !source[i].isAnyOf({"=", "(", "{"})))
        return std::nullopt;
    return Declarator{name, {i + (i < part.end && source[i].is("=") ? 1 : 0), part.end}};
}

} // namespace

std::vector<Statement> statementsIn(const Source& source, std::size_t openBrace)
{
    StatementReader reader(source);
    reader.readBlock(openBrace);
    return reader.statements;
}

std::vector<Declarator> declaratorsOf(const Source& source, Range statement)
{
    std::vector<Declarator> declarators;
    if (cannotBeginVariable(source[statement.begin]))
        return declarators;
    for (const Range part : splitAtCommas(source, statement)) {
        const std::optional<Declarator> declarator = readDeclarator(source, part, declarators.empty());
        if (!declarator)
            break;
        declarators.push_back(*declarator);
    }
    return declarators;
}

} // namespace emucc
