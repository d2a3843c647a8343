// SPDX-License-Identifier: MIT
#include "driver/kept_variables.h"

#include "driver/declarations.h"

namespace emucc {
namespace {

bool isIntegerWord(const Token& token)
{
    return token.isAnyOf({"int", "unsigned", "signed", "long", "short", "char", "bool", "uint", "size_t", "int32_t",
        "uint32_t", "int64_t", "uint64_t", "std", "::", "const"});
}

// The token after ns::name<arguments>::member.
std::size_t afterQualifiedName(const Source& source, Range range)
{
    std::size_t i = range.begin + (source[range.begin].is("::") ? 1 : 0);
    for (;; ++i) {
        i += source[i].is("template") ? 2 : 1;
        if (source[i].is("<") && !source[i + 1].isAnyOf({"<", "<="})) {
            for (int depth = 1; depth > 0 && (i = source.after(i)) < range.end;)
                depth += source[i].is("<") && source[i - 1].isName() && !source[i + 1].is("<") ? 1
                    : source[i].is(">")                                                        ? -1
                                                                                               : 0;
            ++i;
        }
        if (i >= range.end || !source[i].is("::"))
            return std::min(i, range.end);
    }
}

// Where the first declarator begins: at the star of "const float* a, b".
std::size_t endOfType(const Source& source, Range statement)
{
    bool isNamed = false;
    std::size_t i = statement.begin;
    for (; i < statement.end; ++i) {
        const Token& token = source[i];
        if (token.isAnyOf({"const", "register", "typename", "struct", "class", "enum"}))
            continue;
        if (token.isAnyOf({"int", "unsigned", "signed", "long", "short", "char", "double", "__int128"})) {
            isNamed = true;
            continue;
        }
        if (isNamed || !(token.isName() || token.is("::")))
            break;
        isNamed = true;
        i = afterQualifiedName(source, {i, statement.end}) - 1;
    }
    return i;
}

std::string withoutHints(const Source& source, Range range)
{
    std::string text;
    for (std::size_t i = range.begin; i < range.end; ++i)
        if (!source[i].isAnyOf({"register", "__restrict__", "__restrict"}))
            text.append(source[i].leading.empty() ? "" : " ").append(source[i].text);
    return text;
}

struct Declared {
    std::size_t name;
    std::size_t end; // where its initialiser begins
};

// Reads such as "* const p", "tile[4][4]" or "(*rows)[32]".
Declared readDeclarator(const Source& source, Range part)
{
    const bool isNested = source[part.begin].is("(");
    std::size_t name = part.begin + (isNested ? 1 : 0);
    while (source[name].isAnyOf({"*", "const", "__restrict__", "__restrict"}))
        ++name;
    std::size_t end = name + (isNested ? 2 : 1);
    while (end < part.end && source[end].is("["))
        end = source.after(end);
    const bool isPlain = source[name].isName() && end <= part.end && (!isNested || source[name + 1].is(")"))
        && (end == part.end || source[end].is("=")
            || (source[end].isAnyOf({"(", "{"}) && source.after(end) == part.end));
    if (!isPlain)
        throw CannotSplit{};
    return {name, end};
}

} // namespace

KeptVariables::KeptVariables(const Source& source, Range parameters, Range body, Edits& edits)
    : m_source(source)
    , m_body(body)
    , m_edits(edits)
{
    for (const std::size_t name : declaredNames(source, parameters))
        m_varying.insert(source[name].text);
}

bool KeptVariables::isExpression(Range statement) const
{
    const Token& first = m_source[statement.begin];
    if (first.isAnyOf({";", "*", "(", "+", "-", "return", "break", "continue", "delete", "asm", "__asm__"}))
        return true;
    if (!first.isName() && !first.is("::"))
        return false;
    const std::size_t next = afterQualifiedName(m_source, statement);
    if (first.isAnyOf({"auto", "alignas", "__attribute__", "static_assert"}))
        return false;
    if (m_source[next].is("(")) // a call, unless it is "float (*rows)[32]"
        return m_source[m_source.after(next)].isAnyOf({";", ",", ".", "->"})
            || !(m_source[next + 1].isAnyOf({"*", "&"}) || m_source[m_source.after(next)].isName());
    if (m_source[next].isAnyOf({"*", "&"}))
        return m_source[next + 1].is("=");
    return m_source[next].isAnyOf({"=", "[", ".", "->", "+", "-", "/", "%", "|", "^", "<", ">", "?", ";"});
}

// These do the same whenever the thread passes them, or nothing at all.
bool KeptVariables::mayBeRepeated(Range statement)
{
    const std::size_t begin = statement.begin;
    const Range head{begin, m_source.find(statement, {"=", "{"}).value_or(statement.end)};
    if (m_source.has(head, {"thread_local"})) // shared memory
        m_varying.insert(m_source[head.end - 1].text);
    if (m_source.has(head, {"static", "typedef", "using", "extern", "static_assert", "namespace"}))
        return true;
    if (const auto word = m_source.find(head, {"constexpr"})) {
        for (const std::size_t name : declaredNames(m_source, statement))
            allowStatic(name);
        m_edits.replaced[*word] = "static constexpr";
        return true;
    }
    if (m_source[head.end].is("{") && m_source.after(head.end) == statement.end - 1)
        return m_source[begin].is("enum") || (m_source[begin].isAnyOf({"struct", "union"}) && head.end == begin + 2);
    return m_source[head.end - 2].is("auto") && isCalledLambda(head.end - 1, {head.end + 1, statement.end - 1});
}

// Such a lambda refers only to what is kept, and nothing can point to it.
bool KeptVariables::isCalledLambda(std::size_t name, Range value) const
{
    const auto open = m_source.find(value, {"{"});
    const std::vector<std::size_t> uses = m_source.findAll({value.end, m_body.end}, {m_source[name].text});
    return m_source[value.begin].is("[") && m_source[value.begin + (m_source[value.begin + 1].is("&") ? 2 : 1)].is("]")
        && open && m_source.after(*open) == value.end
        && std::all_of(uses.begin(), uses.end(), [&](std::size_t use) { return m_source[use + 1].is("("); });
}

// EmuChecked's twins share static variables by name, and a shared variable has one named like it.
void KeptVariables::allowStatic(std::size_t name) const
{
    if (m_source.has(m_body, {std::string(m_source[name].text) + "_type"}))
        throw CannotSplit{};
}

// "const int tile = 16" may be an array's size later, which a reference could not be. A wrong guess does not compile.
bool KeptVariables::looksConstant(Range type, Range value) const
{
    for (std::size_t i = type.begin; i < type.end; ++i)
        if (!isIntegerWord(m_source[i]))
            return false;
    for (std::size_t i = value.begin; i < value.end; ++i)
        if (m_varying.count(m_source[i].text) > 0 || m_source[i].isAnyOf({"[", ".", "->"})
            || startsWith(m_source[i].text, "__") || (m_source[i].is("(") && m_source[i + 1].is(")")))
            return false;
    return m_source.has(type, {"const"});
}

std::string KeptVariables::keep(Range type, Range part)
{
    const auto [name, end] = readDeclarator(m_source, part);
    if (name == part.begin && looksConstant(type, {end, part.end})) {
        allowStatic(name);
        return "static constexpr " + withoutHints(m_source, type) + ' ' + m_source.textOf(part) + "; ";
    }
    m_varying.insert(m_source[name].text);
    const std::string id = std::to_string(name - m_body.begin);
    const std::string typeName = "warpdesk_type" + id;
    const bool isAssigned = end < part.end && m_source[end].is("=");
    const std::string value = m_source.textOf({end + (isAssigned ? 1 : 0), part.end});
    for (std::size_t i = end; i < part.end; ++i) // a lambda's type cannot be named
        if (m_source[i].is("[") && m_source[i + 1].isAnyOf({"&", "=", "]"}))
            throw CannotSplit{};

    std::string text;
    if (!m_source.has(type, {"auto"})) {
        text = "typedef " + withoutHints(m_source, type) + ' ' + withoutHints(m_source, {part.begin, name}) + ' '
            + typeName + m_source.textOf({name + 1, end}) + "; ";
    } else if (isAssigned && name + 1 == end && (name == part.begin || !m_source.has(type, {"const"}))) {
        text = std::string("typedef ") + (m_source.has(type, {"const"}) ? "const" : "") + " ::std::decay_t<decltype(("
            + value + "))> " + typeName + "; ";
    } else {
        throw CannotSplit{};
    }
    const std::string slotType = "warpdesk_slot" + id;
    const std::string slot = slotType + "::in(warpdesk_variables)";
    text += "typedef ::warpdesk_emu::Slot<KernelTag, " + typeName + ", " + offset + "> " + slotType + "; ";
    offset = slotType + "::end";
    return text + typeName + "& " + std::string(m_source[name].text) + " = " + slot
        + "; if (!warpdesk_resume) ::new ((void*)__builtin_addressof(" + slot + ")) "
        + (isAssigned ? "::warpdesk_emu::Initialised<" + typeName + ">{" + value + '}' : typeName + value) + "; ";
}

void KeptVariables::keep(Range statement)
{
    if (mayBeRepeated(statement))
        return;
    if (m_source.has(statement, {"alignas", "__attribute__", "thread_local"}))
        throw CannotSplit{};
    const Range type{statement.begin, endOfType(m_source, statement)};
    std::string text;
    for (const Range part : splitAtCommas(m_source, {type.end, statement.end - 1}))
        text += keep(type, part);
    for (std::size_t i = statement.begin; i < statement.end; ++i)
        m_edits.replaced[i] = i == statement.begin ? text : "";
}

} // namespace emucc
