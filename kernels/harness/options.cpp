// SPDX-License-Identifier: MIT
#include "harness/options.h"

#include "harness/lesson.h"

#include <algorithm>
#include <charconv>
#include <stdexcept>

namespace bench {
namespace {

template <typename Number>
Number parseNumber(const std::string& text, Number minimum, Number maximum)
{
    Number number = 0;
    const char* end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, number);
    if (error != std::errc{} || stop != end || number < minimum || number > maximum)
        throw std::invalid_argument(
            "'" + text + "' is not a whole number from " + std::to_string(minimum) + " to " + std::to_string(maximum));
    return number;
}

template <typename Number>
std::vector<Number> parseList(const std::string& text, Number maximum)
{
    std::vector<Number> numbers;
    for (std::size_t begin = 0; begin <= text.size();) {
        const std::size_t end = std::min(text.find(',', begin), text.size());
        numbers.push_back(parseNumber<Number>(text.substr(begin, end - begin), 1, maximum));
        begin = end + 1;
    }
    return numbers;
}

} // namespace

Options parseOptions(const std::vector<std::string>& arguments)
{
    Options options;
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        const std::string& name = arguments[i];
        const auto value = [&]() -> const std::string& {
            if (++i == arguments.size())
                throw std::invalid_argument(name + " needs a value");
            return arguments[i];
        };
        if (name == "--describe")
            options.describe = true;
        else if (name == "--cpu-only")
            options.cpuOnly = true;
        else if (name == "--gpu-only")
            options.gpuOnly = true;
        else if (name == "--no-budget")
            options.keepsBudget = false;
        else if (name == "--verify-only")
            options.verifyOnly = true;
        else if (name == "--lesson")
            options.lesson = value();
        else if (name == "--live")
            options.pictureFile = value();
        else if (name == "--sizes")
            options.sizes = parseList(value(), largestSize);
        else if (name == "--blocks")
            options.blockSizes = parseList(value(), 1024U);
        else if (name == "--device")
            options.device = parseNumber(value(), 0, 1023);
        else if (name == "--samples")
            options.stoppingRule.minimumSamples = parseNumber<std::size_t>(value(), 1, 10'000);
        else
            throw std::invalid_argument("unknown option " + name);
    }
    return options;
}

} // namespace bench
