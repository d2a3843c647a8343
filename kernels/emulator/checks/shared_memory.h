// SPDX-License-Identifier: MIT
#pragma once

#include <cstddef>

// Where __shared__ variables live while the checks are on.
namespace warpdesk_emu::checks {

void setDynamicSharedBytes(std::size_t bytes);

} // namespace warpdesk_emu::checks
