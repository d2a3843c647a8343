// SPDX-License-Identifier: MIT
#pragma once

#include "checks/shadow.h"

// Once a place in the code has been through the full checks in a block, most of what they look up holds for its next
// accesses too. A shortcut keeps that, so that a hook can record an access with nothing wrong in a few instructions.
namespace warpdesk_emu::checks {

struct alignas(64) Shortcut {
    Address begin = 0;
    std::size_t firstCells = 0; // how many an access of this size can begin at; none while the shortcut is closed
    const Time* orderedBefore = nullptr; // stamps from before this cannot race
    // Their open pages. Null where no stamp can race.
    Stamp* const* writes = nullptr;
    std::array<Stamp* const*, 2> reads{};
    const Allocation* allocation = nullptr;
    Shadow* shadow = nullptr;
};

inline constexpr std::size_t widestShortcut = 16;

// The size of the cells that a shortcut for this many bytes expects.
[[nodiscard]] constexpr unsigned cellShiftFor(std::size_t bytes)
{
    return std::min(static_cast<unsigned>(__builtin_ctzll(bytes)), Shadow::wordShift);
}

inline std::array<std::array<Shortcut, 512>, 10> shortcuts;

// For a plain read or write of 1, 2, 4, 8 or 16 bytes. Places may share one, since it holds for any of them.
[[nodiscard]] inline Shortcut& shortcutFor(std::size_t bytes, Use use, Site site)
{
    auto& table = shortcuts[2 * __builtin_ctzll(bytes) + (use == Use::Write ? 1 : 0)];
    return table[(static_cast<Address>(site) + 1) % table.size()];
}

// After an access has been checked in full.
void openShortcut(const Allocation& allocation, Span span, Use use, Site site);
// For each new block, and whenever what they keep changes, or every access needs the full checks.
void closeShortcuts();

} // namespace warpdesk_emu::checks
