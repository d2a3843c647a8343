// SPDX-License-Identifier: MIT
#pragma once

#include <cstdlib>
#include <string_view>

namespace warpdesk_emu {

[[nodiscard]] inline bool isSwitchedOn(const char* environmentVariable)
{
    const char* value = std::getenv(environmentVariable);
    return value != nullptr && *value != '\0' && std::string_view(value) != "0";
}

} // namespace warpdesk_emu
