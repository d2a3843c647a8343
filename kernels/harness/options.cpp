// SPDX-License-Identifier: MIT
#include "harness/options.h"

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

std::vector<std::string> split(const std::string& text, char separator)
{
    std::vector<std::string> parts;
    for (std::size_t begin = 0; begin <= text.size();) {
        const std::size_t end = std::min(text.find(separator, begin), text.size());
        parts.push_back(text.substr(begin, end - begin));
        begin = end + 1;
    }
    return parts;
}

template <typename Number>
std::vector<Number> parseList(const std::string& text, Number maximum, char separator = ',')
{
    std::vector<Number> numbers;
    for (const std::string& part : split(text, separator))
        numbers.push_back(parseNumber<Number>(part, 1, maximum));
    return numbers;
}

// For each option, what its value looks like and how to store it.
struct OptionTable {
    struct Row {
        std::string name;
        std::string valueName;
        std::function<void(const std::string&)> store;
    };
    std::vector<Row> rows;

    explicit OptionTable(Options& options) { options.read(*this); }

    void flag(const char* name, bool& place)
    {
        rows.push_back({name, "", [&place](const std::string&) { place = true; }});
    }
    void text(const char* name, const char* valueName, std::string& place)
    {
        rows.push_back({name, valueName, [&place](const std::string& value) { place = value; }});
    }
    template <typename Number>
    void number(const char* name, Number& place, Number minimum, Number maximum)
    {
        rows.push_back(
            {name, "N", [=, &place](const std::string& value) { place = parseNumber(value, minimum, maximum); }});
    }
    template <typename Number>
    void numbers(const char* name, std::vector<Number>& place, Number maximum)
    {
        rows.push_back({name, "N,N...", [=, &place](const std::string& value) { place = parseList(value, maximum); }});
    }
    void extents(const char* name, std::vector<unsigned>& place, unsigned maximum)
    {
        rows.push_back(
            {name, "NxN...", [=, &place](const std::string& value) { place = parseList(value, maximum, 'x'); }});
    }
    void shapes(const char* name, std::vector<std::vector<std::uint64_t>>& place, std::uint64_t maximum)
    {
        rows.push_back({name, "NxN...,NxN...", [=, &place](const std::string& value) {
                            for (const std::string& shape : split(value, ','))
                                place.push_back(parseList(shape, maximum, 'x'));
                        }});
    }
};

} // namespace

std::string usage()
{
    Options any;
    const OptionTable table(any);
    std::string text = "Options:\n";
    for (const OptionTable::Row& row : table.rows)
        text += "  " + row.name + ' ' + row.valueName + '\n';
    return text;
}

Options parseOptions(const std::vector<std::string>& arguments)
{
    Options options;
    const OptionTable table(options);
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        const std::string& name = arguments[i];
        const auto row
            = std::find_if(table.rows.begin(), table.rows.end(), [&](const auto& one) { return one.name == name; });
        if (row == table.rows.end())
            throw std::invalid_argument("unknown option " + name);
        if (!row->valueName.empty() && ++i == arguments.size())
            throw std::invalid_argument(name + " needs a value");
        row->store(arguments[i]);
        options.asksForSamples |= name == "--samples";
    }
    return options;
}

} // namespace bench
