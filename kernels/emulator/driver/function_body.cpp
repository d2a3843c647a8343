// SPDX-License-Identifier: MIT
#include "driver/function_body.h"

#include "driver/outline.h"
#include "driver/statements.h"

namespace emucc {
namespace {

bool isOrdinaryName(const Token& token)
{
    return token.isName() && !token.isAnyOf({"return", "else", "do", "case", "throw", "delete", "and", "or", "not"});
}

} // namespace

bool isIntegerType(const Token& token)
{
    return token.isAnyOf(
        {"int", "unsigned", "long", "short", "char", "size_t", "uint", "int32_t", "uint32_t", "int64_t", "uint64_t"});
}

bool isThreadIndex(const Token& token)
{
    return token.isAnyOf({"threadIdx", "blockIdx", "blockDim", "gridDim"});
}

FunctionBody::FunctionBody(const Source& source, const Declaration& function)
    : m_source(source)
    , m_function(function)
    , m_body(inside(source, function.open))
{
    readLocals();
    for (std::size_t i = m_body.begin; i < m_body.end;) {
        const std::size_t skipped = skipUnevaluated(i);
        if (skipped == i && source[i].isName() && !source.fileOf(i).isSystem)
            m_evaluated.push_back(i);
        i = std::max(skipped, i + 1);
    }
    std::vector<std::size_t> brackets{function.open};
    for (std::size_t i = m_body.begin; i < m_body.end; ++i) {
        if (source[i].partner > i)
            brackets.push_back(i);
        else if (source[i].partner < i)
            brackets.pop_back();
        else if (source[i].isName() && looksDeclared(i, brackets.back()))
            m_maybeDeclared.insert(source[i].text);
    }
}

bool FunctionBody::isRuntimeInteger(std::size_t index) const
{
    const std::string_view name = m_source[index].text;
    if (m_source[index - 1].isAnyOf({".", "->", "::"}) || m_source[index + 1].is("::"))
        return false;
    if (isThreadIndex(m_source[index]))
        return !mayDeclare(name);
    const auto [first, last] = m_locals.equal_range(name);
    const auto isInScope = [&](const auto& entry) {
        const std::size_t declared = entry.second.name;
        if (declared < m_body.begin || declared > index)
            return declared < index;
        std::size_t end = next(declared, {";", ")"});
        if (m_source[entry.second.statement.begin - 1].is("(")) { // of a for statement
            end = m_source.after(entry.second.statement.begin - 1);
            return index < (m_source[end].is("{") ? m_source.after(end) : next(end, {";", "{"}));
        }
        const bool isInBlock = m_source[entry.second.statement.begin - 1].isAnyOf({";", "{", "}"});
        return isInBlock && index < next(end, {"}"});
    };
    return std::any_of(first, last, isInScope) && std::all_of(first, last, [&](const auto& entry) {
        const auto& [statement, declared] = entry.second;
        const bool isParameter = declared < m_body.begin;
        return isIntegerType(m_source[declared - 1])
            && (isParameter || !m_source.has({statement.begin, declared}, {"const", "constexpr"}));
    });
}

void FunctionBody::readLocals()
{
    for (std::size_t i = m_function.whole.begin; i < m_function.open; ++i)
        if (i + 1 != m_function.parameters)
            doubt({i, i + 1});
    for (const Range parameter : splitAtCommas(m_source, inside(m_source, m_function.parameters)))
        for (const std::size_t name : declaredNames(m_source, parameter))
            m_locals.emplace(m_source[name].text, Local{parameter, name});
    for (const Statement& statement : statementsIn(m_source, m_function.open)) {
        for (const Declarator& declarator : declaratorsOf(m_source, statement.words)) {
            m_locals.emplace(m_source[declarator.name].text, Local{statement.words, declarator.name});
            m_maybeDeclared.insert(m_source[declarator.name].text);
        }
    }
}

// Returns the token itself if it begins nothing to skip.
std::size_t FunctionBody::skipUnevaluated(std::size_t index)
{
    const Token& token = m_source[index];
    if (token.isAnyOf({"sizeof", "decltype", "__decltype", "alignof", "__alignof__", "__alignof", "typeof",
            "__typeof__", "__typeof", "typeid", "noexcept", "static_assert", "alignas", "__attribute__",
            "__builtin_constant_p", "__builtin_offsetof"}))
        return m_source[index + 1].is("(") ? m_source.after(index + 1) : next(index, {";", ")", "]"});
    if (token.isAnyOf({"using", "typedef", "namespace", "requires"}) || braceOfType(m_source, index)) {
        const Range declaration{index, next(index, {";"})};
        doubt(declaration);
        return declaration.end;
    }
    if (token.is("if") && m_source[index + 1].is("constexpr"))
        return skipIfConstexpr(index);
    if (token.is("__host__") && m_source[index + 1].is("{")) // see mergePasses
        return m_source.after(index + 1);
    return token.is("[") ? skipLambda(index) : index;
}

std::size_t FunctionBody::skipIfConstexpr(std::size_t index) const
{
    for (;; ++index) {
        if (m_source[index].is("if"))
            index = m_source.after(index + (m_source[index + 1].is("constexpr") ? 2 : 1));
        if (!m_source[index].is("{"))
            return m_body.end;
        index = m_source.after(index);
        if (!m_source[index].is("else"))
            return index;
    }
}

std::size_t FunctionBody::skipLambda(std::size_t index)
{
    const std::size_t after = m_source.after(index);
    if (isOrdinaryName(m_source[index - 1]) || m_source[index - 1].is("]") || m_source[index + 1].is("[")
        || !m_source[after].isAnyOf(
            {"(", "{", "<", "->", "mutable", "noexcept", "__attribute__", "__device__", "__host__"}))
        return index;
    if (m_source[after].isAnyOf({"__device__", "__host__"}))
        m_lambdaQualifiers.push_back(after);
    const std::size_t open = next(after, {"{", ";", ")"});
    return m_source[open].is("{") ? m_source.after(open) : index;
}

// At this depth of brackets, or further out.
std::size_t FunctionBody::next(std::size_t index, std::initializer_list<std::string_view> texts) const
{
    while (index < m_body.end && !m_source[index].isAnyOf(texts))
        index = m_source.after(index);
    return index;
}

// For the declarations that readLocals does not know, such as in a condition or a structured binding.
bool FunctionBody::looksDeclared(std::size_t index, std::size_t bracket) const
{
    const Token& before = m_source[index - 1];
    if (m_source[bracket].is("[") && m_source[bracket - 1].isAnyOf({"auto", "&"}))
        return true;
    if (before.is(",")) {
        const bool isArgument = m_source[bracket].is("(") && !m_source[bracket - 1].isAnyOf({"for", "if", "switch"});
        return !isArgument && m_source[index + 1].isAnyOf({"=", ";", ",", "[", "(", "{"});
    }
    if (before.is(")"))
        return m_source[before.partner - 1].isAnyOf(
            {"decltype", "__decltype", "typeof", "__typeof__", "__attribute__", "alignas"});
    std::size_t type = index - 1;
    while (m_source[type].isAnyOf({"*", "&"}))
        --type;
    if (type + 1 != index && m_source[type].is("("))
        return m_source[index + 1].is(")") && m_source[index + 2].isAnyOf({"[", "("});
    if (m_source[type].is(">"))
        return m_source[index + 1].isAnyOf({"=", ":", ";", "(", "{"}) && !endsValue(type - 1);
    if (m_source[type].is(")"))
        return m_source[m_source[type].partner - 1].isAnyOf({"decltype", "__decltype", "typeof", "__typeof__"});
    return isOrdinaryName(m_source[type]) && (type + 1 == index || !endsValue(type));
}

bool FunctionBody::endsValue(std::size_t index) const
{
    return m_source[index - 1].isAnyOf({".", "->"}) || m_locals.count(m_source[index].text) > 0;
}

void FunctionBody::doubt(Range range)
{
    for (std::size_t i = range.begin; i < range.end; ++i)
        m_maybeDeclared.insert(m_source[i].text);
}

} // namespace emucc
