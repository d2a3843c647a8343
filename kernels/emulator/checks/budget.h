// SPDX-License-Identifier: MIT
#pragma once

#include "runtime/checks.h"

#include <limits>

// How much EmuChecked checks. It counts work, never time, so that every run checks the same.
namespace warpdesk_emu::checks {

extern const bool hasBudget;

// A unit is one straight run of instructions.
using Work = std::int64_t;
inline constexpr Work unlimited = std::numeric_limits<Work>::max() / 64;
inline constexpr Work workOfOwnAccess = 2;
inline constexpr Work workOfAccess = 12;
inline constexpr Work workOfPause = 12;
inline constexpr Work workOfBarrier = 8; // for each thread
inline constexpr Work workOfNewPage = 2000;

enum class Budget { None, Limited, All };
// The environment is read each time, since a program may change it between its checks and its timing.
[[nodiscard]] Budget budget();

// Zero if this launch goes unchecked.
[[nodiscard]] Work allowanceFor(const Grid& grid);
void chargeLaunch(const Grid& grid, Work spent);
// Counts the blocks that were checked and run, for the note at the program's end.
void countBlocks(std::uint64_t checked, std::uint64_t run);
[[nodiscard]] bool leftBlocksUnchecked();

// The work that the block being checked may still do.
inline Work workLeft = 0;
// With no limit, only a replay needs to count instructions, in case it does not end.
inline bool countsInstructions = true;
void runOutOfWork();
inline void spend(Work work)
{
    workLeft -= work;
    if (workLeft < 0)
        runOutOfWork();
}

// The host's accesses have a budget too, which grows when it gets memory that needs watching.
void allowHostAccesses(std::size_t count);
inline thread_local Work hostWorkInHand = 0;
[[nodiscard]] bool drawHostWork();
[[nodiscard]] inline bool spendOnHost(Work work)
{
    return (hostWorkInHand -= work) >= 0 || drawHostWork();
}

} // namespace warpdesk_emu::checks
