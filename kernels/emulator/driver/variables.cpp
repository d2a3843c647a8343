// SPDX-License-Identifier: MIT
#include "driver/variables.h"

#include "driver/declarations.h"

#include <set>

namespace emucc {
namespace {

// Each $ stands for the name.
std::string withName(std::string_view pattern, std::string_view name)
{
    std::string text;
    for (const char character : pattern)
        text += character == '$' ? name : std::string_view(&character, 1);
    return text;
}

// A local reference would be copied, array and all, by a [=] lambda; a static one is not captured.
constexpr std::string_view dynamicReference = " [[maybe_unused]] static thread_local auto& $ = "
                                              "*static_cast<$_type*>(::warpdesk_emu::dynamicSharedMemory());";
constexpr std::string_view placedReference
    = " [[maybe_unused]] static thread_local auto& $ = "
      "*::warpdesk_emu::namedArray(static_cast<decltype($_type)*>("
      "::warpdesk_emu::placeSharedVariable(&$_type, sizeof $_type, \"$\")), \"$\");";
constexpr std::string_view sizeLimit
    = " static_assert(sizeof $ <= 48 * 1024, \"static shared memory is limited to 48 KiB\");";

void rewriteStatic(Source& source, Range statement, std::size_t qualifier, BuildType type)
{
    source.replace(qualifier, source.has(statement, {"static"}) ? "thread_local" : "static thread_local");
    // On a GPU a tile mostly starts at such an address, and code that swizzles shared addresses counts on it.
    source.insertAfter(qualifier, " __attribute__((aligned(128)))");
    for (const std::size_t word : source.findAll({statement.begin + 1, statement.end}, {"alignas"})) {
        if (!source[word - 1].isAnyOf({"__shared__", "static"})) // only after these is it out of place in C++
            continue;
        source.insertBefore(statement.begin, source.textOf({word, source.after(word + 1)}) + ' ');
        source.erase({word, source.after(word + 1)});
    }
    for (const std::size_t name : declaredNames(source, statement)) {
        if (hasChecks(type)) {
            source.insertAfter(name, "_type");
            source.insertAfter(statement.end - 1, withName(placedReference, source[name].text));
        }
        source.insertAfter(statement.end - 1, withName(sizeLimit, source[name].text));
    }
}

// An extern declaration may be repeated, and a reference may not: `seen` has those of this scope.
void rewriteDynamic(Source& source, Range statement, std::size_t qualifier, std::set<std::string_view>& seen)
{
    source.erase({qualifier, qualifier + 1});
    for (std::size_t i = statement.begin; i < statement.end; ++i) {
        if (source[i].is("extern"))
            source.replace(i, "typedef");
        else if (source[i].isAnyOf({"alignas", "__attribute__"})) // the buffer suits any alignment
            source.erase({i, source.after(i + 1)});
    }
    for (const std::size_t name : declaredNames(source, statement)) {
        source.insertAfter(name, "_type");
        if (seen.insert(source[name].text).second)
            source.insertAfter(statement.end - 1, withName(dynamicReference, source[name].text));
    }
}

} // namespace

void rewriteSharedVariables(Source& source, BuildType type)
{
    std::vector<std::set<std::string_view>> dynamicNames(1);
    for (std::size_t i = 0; i < source.size(); ++i) {
        if (source[i].is("{")) {
            dynamicNames.emplace_back();
        } else if (source[i].is("}") && dynamicNames.size() > 1) {
            dynamicNames.pop_back();
        } else if (source[i].is("__shared__")) {
            const Range statement = statementAround(source, i);
            if (source.has(statement, {"="}))
                throw source.errorAt(i, "a __shared__ variable cannot have an initial value: let a thread assign it");
            if (source.has(statement, {"extern"}))
                rewriteDynamic(source, statement, i, dynamicNames.back());
            else
                rewriteStatic(source, statement, i, type);
        }
    }
}

void countSharedVariables(Source& source, Range kernelBody)
{
    for (const std::size_t qualifier : source.findAll(kernelBody, {"__shared__"})) {
        const Range statement = statementAround(source, qualifier);
        if (source.has(statement, {"extern"}))
            continue;
        for (const std::size_t name : declaredNames(source, statement))
            source.insertAfter(statement.end - 1,
                withName(" (void)&::warpdesk_emu::countedShared<KernelTag, " + std::to_string(name - kernelBody.begin)
                        + ", sizeof $>;",
                    source[name].text));
    }
}

void registerDeviceVariables(Source& source, Range statement, VariableScope scope)
{
    const bool isOnlyDeclared = source.has(statement, {"extern"}) && !source.has(statement, {"="});
    if (isOnlyDeclared || source.has(statement, {"__shared__", "template", "typedef", "using"}))
        return;
    const std::string access = source.has(statement, {"__managed__"}) ? ", ::warpdesk_emu::Access::Managed"
        : source.has(statement, {"__constant__"})                     ? ", ::warpdesk_emu::Access::Constant"
                                                                      : "";
    const std::string call = "::warpdesk_emu::deviceVariable($, \"$\"" + access + ");";
    const std::string result = scope == VariableScope::Namespace ? " static const bool $_isRegistered = " : " ";
    for (const std::size_t name : declaredNames(source, statement))
        source.insertAfter(statement.end - 1, withName(result + call, source[name].text));
}

} // namespace emucc
