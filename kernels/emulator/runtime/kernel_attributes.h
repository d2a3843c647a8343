// SPDX-License-Identifier: MIT
#pragma once

#include "runtime/span.h"

namespace warpdesk_emu {

// The most that a launch may ask for: by default, or as cudaFuncSetAttribute has set.
[[nodiscard]] std::size_t dynamicSharedLimit(Address kernel, std::size_t staticBytes);
[[nodiscard]] bool hasSharedLimits();

} // namespace warpdesk_emu
