// SPDX-License-Identifier: MIT
#include "driver/unset_locals.h"

namespace emucc {
namespace {

// A type with a constructor sets itself.
std::string noteFor(std::string_view variable)
{
    const std::string name(variable);
    return " [[maybe_unused]] const ::warpdesk_emu::UnsetLocal " + name + "_isUnset{__builtin_addressof(" + name
        + "), __is_trivially_constructible(decltype(" + name + ")) && !__is_empty(decltype(" + name + ")) ? sizeof "
        + name + " : 0, \"" + name + "\"}";
}

// A goto must not pass a variable that has a constructor.
bool mayBeJumpedOver(const Source& source, const std::vector<std::size_t>& jumps, Range declaration)
{
    if (jumps.empty())
        return false;
    std::size_t scopeEnd = declaration.end;
    while (scopeEnd < source.size() && !source[scopeEnd].isAnyOf({"}", ")"}))
        scopeEnd = source.after(scopeEnd);
    return jumps.front() < declaration.end || jumps.back() > scopeEnd;
}

} // namespace

void noteUnsetLocals(Source& source, Range function, const std::vector<Statement>& statements)
{
    const std::vector<std::size_t> jumps = source.findAll(function, {"goto"});
    for (const auto& [words, place] : statements) {
        if (place == Statement::Place::Elsewhere || mayBeJumpedOver(source, jumps, words)
            || source.has(words, {"static", "extern", "__shared__", "thread_local", "constexpr", "typedef"}))
            continue;
        const std::vector<Declarator> declarators = declaratorsOf(source, words);
        for (const auto& [name, value] : declarators) {
            if (value.begin < value.end || source.has({name + 1, words.end}, {source[name].text}))
                continue;
            if (place == Statement::Place::InBlock) {
                source.insertAfter(words.end, noteFor(source[name].text) + ';');
            } else if (declarators.size() == 1 && !startsWith(source[words.begin - 3].text, "#pragma omp")) {
                source.replace(words.begin - 2, "if");
                source.insertAfter(words.end, noteFor(source[name].text) + ") { } else for (;");
            }
        }
    }
}

} // namespace emucc
