// SPDX-License-Identifier: MIT
#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

namespace bench {

// Just enough JSON to write events: the harness goes into users' programs, so it depends on no library.
class Json {
public:
    using Member = std::pair<const char*, Json>;

    // NOLINTBEGIN(google-explicit-constructor): values convert, so that an event reads like the JSON it becomes
    Json(const std::string& text);
    Json(const char* text);
    Json(bool value);
    Json(double value);
    template <typename Integer, std::enable_if_t<std::is_integral_v<Integer>, int> = 0>
    Json(Integer value)
        : m_text(std::to_string(value))
    {
    }
    // NOLINTEND(google-explicit-constructor)

    [[nodiscard]] static Json object(const std::vector<Member>& members);

    template <typename T, typename Convert>
    [[nodiscard]] static Json array(const std::vector<T>& values, Convert convert)
    {
        Json json;
        for (const T& value : values)
            json.m_text += (json.m_text.empty() ? "" : ",") + Json(convert(value)).m_text;
        json.m_text = '[' + json.m_text + ']';
        return json;
    }

    template <typename T>
    [[nodiscard]] static Json array(const std::vector<T>& values)
    {
        return array(values, [](const T& value) { return value; });
    }

    [[nodiscard]] const std::string& text() const { return m_text; }

private:
    Json() = default;

    std::string m_text;
};

// Nine significant digits, whatever the locale.
[[nodiscard]] std::string numberText(double value);

} // namespace bench
