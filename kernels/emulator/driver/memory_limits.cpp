// SPDX-License-Identifier: MIT
#include "driver/memory_limits.h"

namespace emucc {
namespace {

constexpr const char* withinConstantLimit
    = " <= 64 * 1024, \"this file uses too much global constant data: a GPU has 64 KiB of __constant__ memory, so keep "
      "larger tables in __device__ memory\");";
constexpr const char* withinSharedLimit
    = " <= 48 * 1024, \"this kernel uses too much shared data: static shared memory is limited to 48 KiB in all, and "
      "more needs extern __shared__ and cudaFuncSetAttribute\"); ";

void limitKernel(Source& source, Range body)
{
    std::string sum;
    std::size_t end = 0;
    int count = 0;
    for (std::size_t i = body.begin; i < body.end; i = source.after(i)) {
        if (!source[i].is("__shared__"))
            continue;
        const Range statement = statementAround(source, i);
        if (source.has(statement, {"extern", "if", "for", "while", "else"}))
            continue;
        for (const std::size_t name : declaredNames(source, statement)) {
            if (source.findAll(body, {source[name].text}).size() < 3) // nvcc drops what is not both written and read
                continue;
            sum.append(count++ > 0 ? " + sizeof " : "sizeof ").append(source[name].text);
            end = statement.end;
        }
    }
    if (count < 2)
        return;
    while (source[end].isDirective())
        ++end;
    // Before the next token, so as to follow whatever the rewriting adds to the declaration.
    source.insertBefore(end, "static_assert(" + sum + withinSharedLimit);
}

} // namespace

void limitConstantMemory(Source& source, const Outline& outline)
{
    std::string sum = "0";
    for (const Variable& variable : outline.variables()) {
        const Range type{variable.statement.begin, variable.name};
        if (!source.has(type, {"__constant__"}) || source.has(type, {"extern", "const", "constexpr", "inline"})
            || variable.isInNamespace || source[variable.name - 1].is("::"))
            continue;
        sum.append(" + sizeof(::").append(source[variable.name].text) += ')';
        if (source[variable.name + 1].is("["))
            source.insertAfter(variable.statement.end - 1, " static_assert(" + sum + withinConstantLimit);
    }
}

// In a template, an array may be used by only some of its instances.
void limitSharedMemory(Source& source, const Outline& outline)
{
    for (const Function& function : outline.functions())
        if (function.space == Space::Kernel && function.isDefined() && !function.isTemplate)
            limitKernel(source, inside(source, function.declaration.open));
}

} // namespace emucc
