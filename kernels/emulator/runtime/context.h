// SPDX-License-Identifier: MIT
#pragma once

#include <cstddef>

namespace warpdesk_emu {

// Where a fiber that is not running will go on.
using Context = void*;

// `body` must never return.
[[nodiscard]] Context makeContext(unsigned char* stack, std::size_t stackBytes, void (*body)());
// Returns when another fiber switches to `from`. The two may be the same.
void switchContext(Context& from, const Context& to) asm("warpdesk_emu_switch_context");

} // namespace warpdesk_emu
