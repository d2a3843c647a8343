// SPDX-License-Identifier: MIT
#include "driver/debug_notes.h"

#include "driver/stores.h"
#include "driver/unset_locals.h"

namespace emucc {
namespace {

// The x of "x", "&x" or "(void*)x".
std::optional<std::size_t> variableIn(const Source& source, Range argument)
{
    std::size_t name = source[argument.begin].is("(") ? source.after(argument.begin) : argument.begin;
    name += source[name].is("&") ? 1 : 0;
    if (name + 1 == argument.end && source[name].isName() && !source[name].isAnyOf({"nullptr", "__null", "this"}))
        return name;
    return std::nullopt;
}

void noteCopiedVariable(Source& source, Range argument)
{
    const std::optional<std::size_t> variable = variableIn(source, argument);
    if (!variable)
        return;
    const std::string name(source[*variable].text);
    const std::string address = "__builtin_addressof(" + name + ')';
    // An optimiser may know several objects that a reference can be, and then the least and the greatest size differ.
    const auto size = [&](char bound) { return "__builtin_object_size(" + address + ", " + bound + ')'; };
    source.insertBefore(argument.begin,
        "(::warpdesk_emu::CopiedVariable(" + address + ", " + size('0') + " == " + size('2') + " ? " + size('2')
            + " : 0, \"" + name + "\"), ");
    source.insertAfter(*variable, ")");
}

void noteCopy(Source& source, std::size_t call)
{
    const std::vector<Range> arguments = splitAtCommas(source, inside(source, call + 1));
    if (arguments.size() < 3)
        return;
    if (!startsWith(source[call].text, "cudaMemcpyToSymbol"))
        noteCopiedVariable(source, arguments[0]);
    if (!startsWith(source[call].text, "cudaMemcpyFromSymbol"))
        noteCopiedVariable(source, arguments[1]);
}

void noteEarlyReturns(Source& source, Range body)
{
    for (const std::size_t word : source.findAll(body, {"return"})) {
        if (source[word + 1].is(";")) {
            source.insertBefore(word, "{ ::warpdesk_emu::returnEarly(); ");
            source.insertAfter(word + 1, " }");
        }
    }
}

} // namespace

void addDeviceNotes(Source& source, const Declaration& function)
{
    const Range body = inside(source, function.open);
    if (source.has(function.head(), {"__global__"}))
        source.insertBefore(body.end, "::warpdesk_emu::reachKernelEnd(); ");
    else if (source.has(body, {"__syncthreads", "sync"}) && source.has(function.head(), {"__device__"}))
        noteEarlyReturns(source, body);
    if (source.fileOf(function.open).isSystem)
        return;
    for (const Range code : deviceCodeOf(source, function)) {
        const std::vector<Statement> statements = statementsIn(source, source[code.end - 1].partner);
        noteStores(source, function, statements);
        if (!source.has(function.head(), {"constexpr"}))
            noteUnsetLocals(source, code, statements);
    }
}

void addHostNotes(Source& source, const Declaration& function)
{
    for (const std::size_t call : source.findAll(inside(source, function.open),
             {"cudaMemcpy", "cudaMemcpyAsync", "cudaMemcpyToSymbol", "cudaMemcpyToSymbolAsync", "cudaMemcpyFromSymbol",
                 "cudaMemcpyFromSymbolAsync"}))
        if (source[call + 1].is("(") && !source.fileOf(call).isSystem)
            noteCopy(source, call);
}

} // namespace emucc
