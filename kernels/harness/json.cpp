// SPDX-License-Identifier: MIT
#include "harness/json.h"

#include <cmath>
#include <locale>
#include <sstream>

namespace bench {

Json::Json(const std::string& text)
    : m_text("\"")
{
    for (const char character : text) {
        const auto code = static_cast<unsigned char>(character);
        if (code < 0x20 || character == '"' || character == '\\')
            m_text += {'\\', 'u', '0', '0', "0123456789abcdef"[code / 16], "0123456789abcdef"[code % 16]};
        else
            m_text += character;
    }
    m_text += '"';
}

Json::Json(const char* text)
    : Json(std::string(text))
{
}

Json::Json(bool value)
    : m_text(value ? "true" : "false")
{
}

Json::Json(double value)
    : m_text(std::isfinite(value) ? numberText(value) : "null")
{
}

Json Json::object(const std::vector<Member>& members)
{
    Json json;
    for (const auto& [key, value] : members)
        json.m_text += (json.m_text.empty() ? "" : ",") + Json(key).m_text + ':' + value.m_text;
    json.m_text = '{' + json.m_text + '}';
    return json;
}

std::string numberText(double value)
{
    std::ostringstream text;
    text.imbue(std::locale::classic());
    text.precision(std::abs(value) < 0x1p53 && value == std::trunc(value) ? 16 : 9); // an integer keeps all its digits
    text << value;
    return text.str();
}

} // namespace bench
