// SPDX-License-Identifier: MIT
#include "driver/outline.h"

#include "driver/statements.h"

namespace emucc {
namespace {

using Kind = Declaration::Kind;

Space spaceWritten(const Source& source, const Declaration& function)
{
    if (source.has(function.head(), {"__global__"}))
        return Space::Kernel;
    if (!source.has(function.head(), {"__device__"}))
        return Space::Host;
    // mergePasses marks the host's half of a body so.
    return source.has(function.whole, {"__host__"}) ? Space::Both : Space::Device;
}

} // namespace

std::optional<std::size_t> braceOfType(const Source& source, std::size_t index)
{
    if (!source[index].isAnyOf({"struct", "class", "union", "enum"}))
        return std::nullopt;
    while (index < source.size() && !source[index].isAnyOf({"{", ";", ")", "}", "="}))
        index = source.after(index);
    return source[index].is("{") ? std::optional(index) : std::nullopt;
}

Outline::Outline(const Source& source)
    : m_source(source)
{
    read(source.all(), {});
    readSystemHeaders();
    mergeDeclarations();
}

const Entity* Outline::find(std::string_view name) const
{
    const auto found = m_entities.find(name);
    return found != m_entities.end() ? &found->second : nullptr;
}

Space Outline::spaceOf(const Entity& entity) const
{
    if (entity.functions.empty())
        return Space::Unknown;
    const Space first = m_functions[entity.functions.front()].space;
    const bool agree = std::all_of(entity.functions.begin(), entity.functions.end(),
        [&](std::size_t each) { return m_functions[each].space == first; });
    return agree ? first : Space::Unknown;
}

void Outline::read(Range range, Scope scope)
{
    for (const Declaration& declaration : declarationsIn(m_source, range)) {
        const Range head = declaration.head();
        if (m_source.fileOf(declaration.whole.end - 1).isSystem || m_source[head.begin].isDirective())
            continue;
        Scope inner = scope;
        if (declaration.kind == Kind::Namespace) {
            inner.isNamespace |= m_source.has(head, {"namespace"});
            inner.isUnnamed |= m_source[head.end - 1].is("namespace");
        } else if (declaration.kind == Kind::Class) {
            inner.isClass = true;
            inner.isTemplate |= m_source.has(head, {"template"});
        }
        if (declaration.isScope()) {
            setAside(head);
            read(inside(m_source, declaration.open), inner);
            setAside({m_source.after(declaration.open), declaration.whole.end});
        } else if (declaration.kind == Kind::Other || m_source.has(head, {"typedef", "using"})) {
            readVariables(declaration.whole, scope);
        } else {
            readFunction(declaration, scope);
        }
    }
}

void Outline::readFunction(const Declaration& declaration, Scope scope)
{
    const Range head = declaration.head();
    const std::size_t name = declaration.parameters - 1;
    Function function{declaration, std::nullopt};
    function.isInClass = scope.isClass;
    function.isMember = scope.isClass || m_source[name - 1].isAnyOf({"::", "~"});
    function.isTemplate = scope.isTemplate || m_source.has(head, {"template"})
        || m_source.has(inside(m_source, declaration.parameters), {"auto"});
    function.isConstexpr = m_source.has(head, {"constexpr", "consteval"});
    function.isOptional = function.isTemplate || function.isConstexpr || scope.isClass || scope.isUnnamed
        || m_source.has(head, {"static", "inline", "__inline", "__inline__"});

    // In "int a(n), b;" and "Type (name)(int)" more is declared than the name before the first bracket.
    const Token& next = m_source[m_source.after(declaration.parameters)];
    const bool isPlain = m_source[name].isName() && !next.isAnyOf({",", "(", "["})
        && !(next.isName() && m_source[m_source.after(declaration.parameters) + 1].is("(")
            && !next.isAnyOf({"noexcept", "throw", "__attribute__", "requires"}));
    if (m_source.has(head, {"operator"})) {
        function.space = Space::Unknown;
    } else if (isPlain) {
        function.name = name;
        function.space = spaceWritten(m_source, declaration);
        m_entities[m_source[name].text].functions.push_back(m_functions.size());
    } else {
        setAside(head);
    }
    m_functions.push_back(function);
    for (std::size_t i = head.end; i < declaration.whole.end; ++i) {
        if (const auto open = braceOfType(m_source, i)) { // a template may call its members from anywhere
            setAside({i, m_source.after(*open)});
            i = m_source[*open].partner;
        }
    }
}

void Outline::readVariables(Range statement, Scope scope)
{
    const Range words{statement.begin, statement.end - 1};
    const std::vector<Declarator> declarators = declaratorsOf(m_source, words);
    if (scope.isClass || m_source.has(words, {"template", "typedef"})
        || declarators.size() != splitAtCommas(m_source, words).size())
        return setAside(statement);
    for (const Declarator& declarator : declarators) {
        m_variables.push_back({statement, declarator.name, scope.isNamespace});
        m_entities[m_source[declarator.name].text].variables.push_back(m_variables.back());
    }
}

void Outline::setAside(Range range)
{
    for (std::size_t i = range.begin; i < range.end; ++i)
        if (m_source[i].isName())
            m_entities[m_source[i].text].isSomethingElse = true;
}

void Outline::readSystemHeaders()
{
    for (std::size_t i = 0; i < m_source.size(); ++i) {
        if (!m_source[i].isName() || !m_source.fileOf(i).isSystem)
            continue;
        if (const auto found = m_entities.find(m_source[i].text); found != m_entities.end()) {
            found->second.isInSystemHeader = true;
            found->second.isFunctionInSystemHeader |= m_source[i + 1].isAnyOf({"(", "<", "{"});
        }
    }
}

// A definition need not repeat what its declaration said, and it is not known which declaration is its own.
void Outline::mergeDeclarations()
{
    for (const auto& [name, entity] : m_entities) {
        const bool mayBeDeclaredElsewhere = entity.isFunctionInSystemHeader && spaceOf(entity) == Space::Host;
        const Space space = mayBeDeclaredElsewhere ? Space::Unknown : spaceOf(entity);
        const bool isOptional = std::any_of(entity.functions.begin(), entity.functions.end(),
            [&](std::size_t each) { return m_functions[each].isOptional && !m_functions[each].isDefined(); });
        for (const std::size_t each : entity.functions) {
            if (m_functions[each].space != Space::Kernel && m_functions[each].space != Space::Both)
                m_functions[each].space = space;
            m_functions[each].isOptional |= isOptional;
        }
    }
}

} // namespace emucc
