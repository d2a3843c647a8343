// SPDX-License-Identifier: MIT
#include "runtime/events.h"

#include "runtime/environment.h"

#include <cstdio>

namespace warpdesk_emu {

std::string jsonString(const std::string& text)
{
    std::string json = "\"";
    for (const char character : text) {
        const auto code = static_cast<unsigned char>(character);
        if (code < 0x20 || character == '"' || character == '\\')
            json += {'\\', 'u', '0', '0', "0123456789abcdef"[code / 16], "0123456789abcdef"[code % 16]};
        else
            json += character;
    }
    return json + '"';
}

namespace {

std::string member(const char* key, const std::string& json)
{
    return ',' + jsonString(key) + ':' + json;
}

void print(const char* event, const std::string& members)
{
    std::fprintf(stdout, "@@warpdesk 1 {\"event\":\"%s\"%s}\n", event, members.c_str());
    std::fflush(stdout);
}

} // namespace

bool printsEvents()
{
    return isSwitchedOn("WARPDESK_EMU_EVENTS");
}

void printProblemEvent(const std::string& id, const std::vector<std::string>& arguments)
{
    std::string list;
    for (const std::string& argument : arguments)
        list += (list.empty() ? "" : ",") + jsonString(argument);
    print("problem",
        member("id", jsonString(id)) + member("arguments", '[' + list + ']') + member("evidence", jsonString("")));
}

void printAccessEvent(const AccessEvent& access)
{
    print("access",
        member("file", jsonString(access.file)) + member("line", std::to_string(access.line))
            + member("space", jsonString(access.space)) + member("kind", jsonString(access.kind))
            + member("requests", std::to_string(access.requests))
            + member("transactions", std::to_string(access.transactions))
            + member("ideal", std::to_string(access.ideal))
            + (access.series.empty() ? "" : member("series", jsonString(access.series))));
}

} // namespace warpdesk_emu
