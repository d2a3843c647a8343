// SPDX-License-Identifier: MIT
#include "driver/kernel_address.h"

namespace emucc {
namespace {

Range withoutDefault(const Source& source, Range parameter)
{
    return {parameter.begin, source.find(parameter, {"="}).value_or(parameter.end)};
}

// What is between the angle brackets of "template <...>".
Range templateParameters(const Source& source, const Declaration& kernel)
{
    const auto word = source.find({kernel.whole.begin, kernel.parameters}, {"template"});
    if (!word)
        return {};
    std::size_t close = *word + 1;
    for (int depth = 0; close < kernel.parameters; close = source.after(close)) {
        if (source[close].is("<") && source[close - 1].isName() && !source[close + 1].is("<"))
            ++depth;
        else if (source[close].is(">") && --depth == 0)
            break;
    }
    return {*word + 2, close};
}

std::optional<std::string> templateArguments(const Source& source, const Declaration& kernel)
{
    const Range list = templateParameters(source, kernel);
    if (list.begin == list.end)
        return "";
    std::string arguments;
    for (const Range parameter : splitAtCommas(source, list)) {
        const std::size_t last = withoutDefault(source, parameter).end - 1;
        const bool isNamed = last > parameter.begin && source[last].isName() && !source[last - 1].is("::")
            && !source[last].isAnyOf({"int", "long", "short", "char", "bool", "class", "typename"});
        if (!isNamed && last + 1 == parameter.end)
            return std::nullopt;
        if (!isNamed)
            break;
        arguments.append(arguments.empty() ? "" : ", ").append(source[last].text);
        if (source[last - 1].is("..."))
            return '<' + arguments + "...>";
    }
    return '<' + arguments + '>';
}

std::string parameterTypes(const Source& source, const Declaration& kernel)
{
    std::string types;
    for (const Range whole : splitAtCommas(source, inside(source, kernel.parameters))) {
        const Range parameter = withoutDefault(source, whole);
        const std::string_view last = source[parameter.end - 1].text;
        // In the body, the "image" of "image image" is no longer a type.
        const bool hidesItsType = source[parameter.end - 1].isName() && last != "long" && last != "const"
            && source.has({parameter.begin, parameter.end - 1}, {last});
        types.append(types.empty() ? "" : ", ")
            .append(hidesItsType ? "decltype(" + std::string(last) + ')' : source.textOf(parameter));
    }
    return types;
}

// Such as "::outer::inner::".
std::string namespaceAround(const Source& source, Range scope, std::size_t index)
{
    for (const Declaration& each : declarationsIn(source, scope)) {
        if (each.kind != Declaration::Kind::Namespace || index < each.open || index >= each.whole.end)
            continue;
        const auto word = source.find(each.head(), {"namespace"});
        const std::size_t end = source.find(each.head(), {"__attribute__"}).value_or(each.open);
        const std::string name = word ? source.textOf({*word + 1, end}) : "";
        return (name.empty() ? "" : "::" + name) + namespaceAround(source, inside(source, each.open), index);
    }
    return "::";
}

} // namespace

std::optional<std::string> addressOfKernel(const Source& source, const Declaration& kernel, Range name)
{
    const Range parameters = inside(source, kernel.parameters);
    const auto arguments = source[name.end - 1].is(">") ? "" : templateArguments(source, kernel);
    if (!arguments || !source[name.begin].isName() || source.has(parameters, {"auto"}))
        return std::nullopt;
    const bool isHidden = source.has(parameters, {source[name.begin].text});
    return "static_cast<void (*)(" + parameterTypes(source, kernel) + ")>(&"
        + (isHidden ? namespaceAround(source, source.all(), name.begin) : "") + source.textOf(name) + *arguments + ')';
}

} // namespace emucc
