// SPDX-License-Identifier: MIT
#include "driver/missing_returns.h"

namespace emucc {
namespace {

// Not in a header, because a .cpp file may include none of the emulator's.
constexpr const char* noResult
    = "namespace warpdesk_emu { struct NoResult { template <typename Result> operator Result&() const { "
      "alignas(64) static char nowhere[4096]; return *reinterpret_cast<Result*>(nowhere); } }; } ";

bool lacksItsReference(const Source& source, const Function& function)
{
    const Declaration& declaration = function.declaration;
    if (!function.isDefined() || function.isConstexpr
        || source.has(declaration.whole, {"return", "throw", "abort", "exit", "__builtin_unreachable"}))
        return false;
    const Range head{declaration.whole.begin, declaration.parameters};
    std::size_t name = source.find(head, {"operator"}).value_or(head.end - 1);
    while (source[name - 1].is("::") && source[name - 2].isName())
        name -= 2;
    return source[name - 1].is("&") && !source[name - 2].is("&")
        && !source.has(head, {"auto", "noreturn", "__noreturn__"});
}

std::size_t startOfOutermostDeclaration(const Source& source, std::size_t index)
{
    std::size_t start = 0;
    for (const Declaration& declaration : declarationsIn(source, source.all()))
        if (declaration.whole.begin <= index)
            start = declaration.whole.begin;
    return start;
}

} // namespace

std::string completeReferenceResults(Source& source, const Outline& outline)
{
    std::string warnings;
    for (const Function& function : outline.functions()) {
        if (!lacksItsReference(source, function))
            continue;
        const std::size_t end = source[function.declaration.open].partner;
        if (warnings.empty())
            source.insertBefore(startOfOutermostDeclaration(source, end), noResult);
        source.insertBefore(end, "return ::warpdesk_emu::NoResult{}; ");
        warnings += source.fileOf(end).path + ':' + std::to_string(source[end].line)
            + ": warning: no return statement in a function that returns a reference\n";
    }
    return warnings;
}

} // namespace emucc
