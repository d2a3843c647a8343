// SPDX-License-Identifier: MIT
#pragma once

#include "driver_types.h"

#include <optional>

namespace warpdesk_emu {

// The same on every machine but for the memory, so that a program's results are too.
[[nodiscard]] cudaDeviceProp describeDevice();
// Empty for a number that is no attribute's.
[[nodiscard]] std::optional<int> deviceAttribute(int attribute);

} // namespace warpdesk_emu
