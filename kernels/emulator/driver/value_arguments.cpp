// SPDX-License-Identifier: MIT
#include "driver/value_arguments.h"

#include "driver/inline_ptx.h"
#include "driver/launches.h"
#include "driver/statements.h"

#include <set>

namespace emucc {
namespace {

// Where functions of one name differ, the later of these counts.
enum class Takes { Number, Struct, Reference };
using ValueParameters = std::map<std::string_view, std::vector<Takes>>;

// A view is a type whose constructor takes a reference, so the argument that it is made from is not copied.
Takes kindOf(const Source& source, Range parameter, const std::set<std::string_view>& views)
{
    for (std::size_t i = parameter.begin; i < parameter.end; ++i)
        if (source[i].isAnyOf({"&", "...", "reference"}) || views.count(source[i].text) > 0)
            return Takes::Reference;
    const bool isPlain
        = source.has(parameter, {"*", "[", "int", "unsigned", "long", "short", "char", "bool", "float", "double"});
    return isPlain || parameter.begin == parameter.end ? Takes::Number : Takes::Struct;
}

// Names are not looked up, so one from inside a library's class or namespace may mean something else in the program, as
// Scan does after "using Scan = cub::WarpScan<int>;". Such a function can forbid the read, but never asks for it.
void addFunctions(const Source& source, Range scope, ValueParameters& functions, std::set<std::string_view>& views)
{
    for (const Declaration& declaration : declarationsIn(source, scope)) {
        if (declaration.isScope())
            addFunctions(source, inside(source, declaration.open), functions, views);
        if (declaration.isScope() || declaration.parameters == 0)
            continue;
        const std::vector<Range> parameters = splitAtCommas(source, inside(source, declaration.parameters));
        std::vector<Takes>& known = functions[source[declaration.parameters - 1].text];
        known.resize(std::max(known.size(), parameters.size()));
        const bool mayAsk = scope.begin == source.all().begin || !source.fileOf(declaration.parameters).isSystem;
        for (std::size_t i = 0; i < parameters.size(); ++i)
            if (const Takes kind = kindOf(source, parameters[i], views); mayAsk || kind == Takes::Reference)
                known[i] = std::max(known[i], kind);
        if (!source.fileOf(declaration.parameters).isSystem && !known.empty() && known.front() == Takes::Reference)
            views.insert(source[declaration.parameters - 1].text);
    }
}

// Such as points[i] or *point, or a variable that was declared with no value.
bool isObject(const Source& source, Range argument, const std::set<std::string_view>& unset)
{
    if (argument.end == argument.begin + 1)
        return unset.count(source[argument.begin].text) > 0;
    if (source[argument.begin].is("*"))
        return argument.end == argument.begin + 2
            && !source[argument.end + 1].isAnyOf({"[", "(", "="}); // not Row (*rows)[4]
    std::size_t i = argument.begin + 1;
    while (i < argument.end && source[i].is("["))
        i = source.after(i);
    return source[argument.begin].isName() && i == argument.end;
}

struct Locals {
    std::set<std::string_view> all;
    std::set<std::string_view> unset;
};

Locals localsOf(const Source& source, Range code)
{
    Locals locals;
    for (const Statement& statement : statementsIn(source, source[code.end - 1].partner)) {
        for (const auto& [name, value] : declaratorsOf(source, statement.words)) {
            locals.all.insert(source[name].text);
            if (value.begin == value.end)
                locals.unset.insert(source[name].text);
        }
    }
    return locals;
}

void noteCalls(Source& source, Range code, const ValueParameters& functions)
{
    const Locals locals = localsOf(source, code);
    for (std::size_t i = source[code.end - 1].partner; i < code.end; ++i) {
        if (isAssembly(source[i]) || opensLaunch(source, i)) // their text has been moved
            i = source.find({i, code.end}, {";"}).value_or(code.end);
        const auto function
            = source[i].isName() && source[i + 1].is("(") ? functions.find(source[i].text) : functions.end();
        if (function == functions.end() || locals.all.count(source[i].text) > 0) // such as a lambda
            continue;
        const std::vector<Range> arguments = splitAtCommas(source, inside(source, i + 1));
        for (std::size_t position = 0; position < std::min(arguments.size(), function->second.size()); ++position) {
            if (function->second[position] == Takes::Struct && isObject(source, arguments[position], locals.unset)) {
                source.insertBefore(arguments[position].begin, "::warpdesk_emu::passedByValue(");
                source.insertAfter(arguments[position].end - 1, ")");
            }
        }
    }
}

} // namespace

void noteValueArguments(Source& source, const std::vector<Range>& deviceCode)
{
    ValueParameters functions;
    if (deviceCode.empty())
        return;
    std::set<std::string_view> views;
    addFunctions(source, source.all(), functions, views);
    for (const Range code : deviceCode)
        if (!source.fileOf(code.end - 1).isSystem)
            noteCalls(source, code, functions);
}

} // namespace emucc
