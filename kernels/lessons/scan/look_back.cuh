// SPDX-License-Identifier: MIT
#pragma once

#include "warp_part.cuh"

namespace scan {

// What a tile has told the others. The stage and the sum share one word, so they arrive together.
using Status = unsigned long long;
constexpr Status hasOwnTotal = 1ULL << 32, hasSumSoFar = 2ULL << 32;

__device__ Status waitFor(const volatile Status& published)
{
    Status status = 0;
    while (status == 0) {
#if __CUDA_ARCH__ >= 700 && !defined(__WARPDESK_EMULATOR__)
        __nanosleep(1100); // asking without a pause would crowd out the data
#endif
        status = published;
    }
    return status;
}

// Merrill and Garland's decoupled look-back, by one warp. It returns the sum of all tiles before this one. It adds up
// their own totals, 32 at a time, and stops at the first tile that already knows its sum so far.
__device__ unsigned lookBack(volatile Status* statuses, unsigned tile, unsigned tileTotal)
{
    const int lane = threadIdx.x;
    if (lane == 0)
        statuses[tile] = hasOwnTotal | tileTotal;
    unsigned before = 0;
    for (int other = static_cast<int>(tile) - 1 - lane;; other -= 32) {
        const Status status = other >= 0 ? waitFor(statuses[other]) : hasSumSoFar;
        const unsigned knowing = __ballot_sync(allLanes, status >= hasSumSoFar);
        before += sumOfWarp(knowing == 0 || lane < __ffs(knowing) ? static_cast<unsigned>(status) : 0);
        if (knowing != 0)
            break;
    }
    if (lane == 0)
        statuses[tile] = hasSumSoFar | (before + tileTotal);
    return before;
}

} // namespace scan
