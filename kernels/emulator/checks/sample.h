// SPDX-License-Identifier: MIT
#pragma once

#include "runtime/grid.h"

#include <map>

namespace warpdesk_emu::checks {

enum class Need { IfAffordable, Always };

// The turns of about `count` blocks to check, from `firstTurn` on. Faults of bounds live at a grid's ends, corners and
// edges, so those come first.
[[nodiscard]] std::map<std::uint64_t, Need> sampleOf(const Grid& grid, std::uint64_t firstTurn, std::uint64_t count);

} // namespace warpdesk_emu::checks
