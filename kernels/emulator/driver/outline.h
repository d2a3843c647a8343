// SPDX-License-Identifier: MIT
#pragma once

#include "driver/declarations.h"

#include <unordered_map>

// What a program's own files declare, by name alone. Where two things share a name, little can be said of either.
namespace emucc {

// Where a function runs.
enum class Space { Host, Device, Kernel, Both, Unknown };

struct Function {
    Declaration declaration;
    std::optional<std::size_t> name; // an operator and a specialisation have none
    Space space = Space::Unknown;
    bool isInClass = false;
    bool isMember = false; // or is at least defined by a qualified name
    bool isTemplate = false; // or is within one
    bool isOptional = false; // nvcc compiles it only if it is used
    bool isConstexpr = false;

    [[nodiscard]] bool isDefined() const { return declaration.kind == Declaration::Kind::Function; }
};

struct Variable {
    Range statement;
    std::size_t name = 0;
    bool isInNamespace = false;
};

struct Entity {
    std::vector<std::size_t> functions; // indices into Outline::functions()
    std::vector<Variable> variables; // those outside any class or function
    bool isSomethingElse = false; // a type, a data member, an enumerator, or whatever could not be read
    bool isInSystemHeader = false;
    bool isFunctionInSystemHeader = false;
};

class Outline {
public:
    explicit Outline(const Source& source);

    [[nodiscard]] const std::vector<Function>& functions() const { return m_functions; }
    [[nodiscard]] const std::vector<Variable>& variables() const { return m_variables; }
    // Null for a name that the program does not declare.
    [[nodiscard]] const Entity* find(std::string_view name) const;
    // Unknown unless all its functions agree.
    [[nodiscard]] Space spaceOf(const Entity& entity) const;

private:
    struct Scope {
        bool isNamespace = false;
        bool isUnnamed = false;
        bool isClass = false;
        bool isTemplate = false;
    };

    void read(Range range, Scope scope);
    void readFunction(const Declaration& declaration, Scope scope);
    void readVariables(Range statement, Scope scope);
    void setAside(Range range);
    void readSystemHeaders();
    void mergeDeclarations();

    const Source& m_source;
    std::vector<Function> m_functions;
    std::vector<Variable> m_variables;
    std::unordered_map<std::string_view, Entity> m_entities;
};

// Returns the brace of the type whose definition begins at this token, if one does.
[[nodiscard]] std::optional<std::size_t> braceOfType(const Source& source, std::size_t index);

} // namespace emucc
