// SPDX-License-Identifier: MIT
#pragma once

#include "emu/tensor_cores.h"
#include "runtime/checks.h"
#include "runtime/device_limits.h"

#include <array>

// The work behind emu/tensor_cores.h.
namespace warpdesk_emu {

using WarpCalls = std::array<WarpCall*, lanesPerWarp>;

// Under the checks, before a lane meets the others.
void checkFactors(const WarpCall& call);
void checkPlacement(const WarpCall& call);

void multiplyLanes(const WarpCalls& lanes);
// These make the memory accesses of some of the lanes.
void moveFragments(const WarpCalls& lanes, unsigned firstLane, unsigned endLane);
void moveRows(const WarpCalls& lanes, unsigned firstLane, unsigned endLane);
// These exchange elements between the lanes' words and the rows that lanes hold.
void rowsToWords(const WarpCalls& lanes, bool transposes);
void wordsToRows(const WarpCalls& lanes, bool transposes);

inline void checkAccess(const WarpCall& call, Address address, std::size_t bytes, checks::Use use)
{
    checks::access({address, bytes}, use, static_cast<Site>(call.site));
}

} // namespace warpdesk_emu
