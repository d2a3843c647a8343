// SPDX-License-Identifier: MIT
#include "driver/launches.h"

#include "driver/kernel_address.h"

namespace emucc {
namespace {

bool isThree(const Source& source, std::size_t index, std::string_view text)
{
    return source[index].is(text) && source[index + 1].is(text) && source[index + 2].is(text);
}

std::size_t startOfGroup(const Source& source, std::size_t last)
{
    if (!source[last].is(">"))
        return std::min(last, source[last].partner);
    int depth = 0;
    for (std::size_t i = last; i > 0 && source[i].partner > 0 && !source[i].is(";");
         i = std::min(i, source[i].partner) - 1) {
        depth += source[i].is(">") ? 1 : 0;
        if (source[i].is("<") && source[i - 1].isName() && --depth == 0)
            return i;
    }
    return last;
}

bool isOperand(const Token& token)
{
    return token.isName() && !token.isAnyOf({"if", "else", "for", "while", "do", "switch", "return", "constexpr"});
}

// Walks back over ns::kernel<T>, (*pointer), table[i] or object.member.
std::size_t startOfKernel(const Source& source, std::size_t last)
{
    for (;;) {
        const std::size_t first = startOfGroup(source, last);
        const Token& before = source[first - 1];
        if (!source[first].isName()) {
            if (!isOperand(before) && !before.isAnyOf({"]", ">"}) && !(source[first].is("[") && before.is(")")))
                return first;
            last = first - 1;
            continue;
        }
        const std::size_t joint = first - (before.is("template") ? 2 : 1);
        if (!source[joint].isAnyOf({"::", ".", "->"}))
            return first;
        if (joint == 0 || (source[joint].is("::") && !isOperand(source[joint - 1]) && !source[joint - 1].is(">")))
            return joint;
        last = joint - 1;
    }
}

void rewriteLaunch(Source& source, std::size_t open)
{
    std::size_t close = open + 3;
    while (
        close < source.size() && !source[close].is(";") && !(isThree(source, close, ">") && source[close + 3].is("(")))
        close = source.after(close);
    if (!source[close].is(">") || source[close + 3].partner <= close + 3 || open == 0)
        throw source.errorAt(open, "a launch is written kernel<<<blocks, threads>>>(arguments)");
    const std::size_t values = splitAtCommas(source, {open + 3, close}).size();
    if (values < 2 || values > 4)
        throw source.errorAt(open, "<<<...>>> takes blocks and threads, then perhaps shared bytes and a stream");

    source.insertBefore(
        startOfKernel(source, open - 1), "(::warpdesk_emu::Launch(" + source.textOf({open + 3, close}) + "), ");
    for (std::size_t i = open; i < close + 3; ++i)
        source.replace(i, {});
    source.insertAfter(source[close + 3].partner, ")");
}

// A plain [=] would copy what a reference parameter refers to.
std::string capturesOf(const Source& source, const Declaration& kernel)
{
    std::string captures = "=";
    for (const Range parameter : splitAtCommas(source, inside(source, kernel.parameters))) {
        for (const std::size_t name : declaredNames(source, parameter))
            if (source[name - 1].is("&") || (source[name - 1].is("__restrict__") && source[name - 2].is("&")))
                captures.append(", &").append(source[name].text);
    }
    return captures;
}

// Within the lambda these would say "operator()", in an assertion's message for one.
std::string keepFunctionNames(Source& source, Range body)
{
    std::string declarations;
    for (const char* name : {"__func__", "__FUNCTION__", "__PRETTY_FUNCTION__"}) {
        const std::string kept = std::string("kernel") + name;
        if (source.has(body, {name}))
            declarations += "static const char* const " + kept + " = " + name + "; ";
        for (const std::size_t use : source.findAll(body, {name}))
            source.replace(use, kept);
    }
    return declarations;
}

// The type that stands for a kernel in emu/launch.h.
std::string declareTag(const Source& source, const Declaration& kernel, const std::string& bound)
{
    const Range name{startOfKernel(source, kernel.parameters - 1), kernel.parameters};
    const std::optional<std::string> address = addressOfKernel(source, kernel, name);
    if (!address)
        return "struct KernelTag { enum { barriers = 0 }; }; ";
    const std::size_t word = startOfGroup(source, name.end - 1) - (source[name.end - 1].is(">") ? 1 : 0);
    return "struct KernelTag { enum { barriers = 0 }; static bool describe() { return "
           "::warpdesk_emu::describeKernel<KernelTag>("
        + *address + ", \"" + std::string(source[word].text) + "\", " + bound
        + "); } }; (void)&::warpdesk_emu::isRegistered<KernelTag>; ";
}

// Calls the function with each pointer and its name. The arguments' bytes would not do, since their padding may hold an
// old address.
std::string forPointerParameters(const Source& source, const Declaration& kernel, const std::string& function)
{
    std::string calls;
    for (const Range parameter : splitAtCommas(source, inside(source, kernel.parameters))) {
        const auto isQualifier = [&](std::size_t i) {
            return source[i].isAnyOf({"const", "volatile", "__restrict__", "__restrict"});
        };
        const std::size_t name = source.find(parameter, {"=", "["}).value_or(parameter.end) - 1;
        std::size_t before = name - 1;
        while (isQualifier(before))
            --before;
        if (name > parameter.begin && source[name].isName() && !isQualifier(name) && source[before].is("*"))
            calls.append("::warpdesk_emu::" + function + '(')
                .append(source[name].text)
                .append(", \"")
                .append(source[name].text)
                .append("\"); ");
    }
    return calls;
}

void wrapKernelBody(Source& source, const Declaration& kernel, const KernelStyle& style)
{
    const std::string specifiers
        = style.compiler == Compiler::Gcc ? "mutable " + style.attribute : style.attribute + " mutable";
    const auto bounds = source.find(kernel.head(), {"__launch_bounds__"});
    const std::string bound
        = "::warpdesk_emu::launchBound(" + (bounds ? source.textOf(inside(source, *bounds + 1)) : "") + ')';
    const Range body = inside(source, kernel.open);
    // Unoptimised, the lambda is a real call, whose return would be mispredicted after a switch of fibers.
    const bool leavesFromBody = style.type == BuildType::Debug;
    source.insertBefore(kernel.open,
        "{ " + declareTag(source, kernel, bound) + keepFunctionNames(source, body)
            + (style.mayBeChild ? forPointerParameters(source, kernel, "checkChildArgument") : "")
            + (hasChecks(style.type) ? forPointerParameters(source, kernel, "namedArray") : "")
            + "::warpdesk_emu::runKernel<KernelTag>(" + bound + ", [" + capturesOf(source, kernel)
            + "](::warpdesk_emu::Resumption&) " + specifiers + " -> void " + (leavesFromBody ? "{ " : ""));
    source.insertAfter(body.end, leavesFromBody ? " ::warpdesk_emu::leaveFiberIfDone(); }); }" : "); }");
}

} // namespace

bool opensLaunch(const Source& source, std::size_t index)
{
    return isThree(source, index, "<") && !source[index - 1].isAnyOf({"operator", "<"}) && !source[index + 3].is("<");
}

void rewriteLaunches(Source& source)
{
    for (std::size_t i = 0; i < source.size(); ++i)
        if (opensLaunch(source, i))
            rewriteLaunch(source, i);
}

void wrapKernelBodies(Source& source, const std::vector<Declaration>& kernels, const KernelStyle& style)
{
    for (const Declaration& kernel : kernels)
        wrapKernelBody(source, kernel, style);
}

} // namespace emucc
