// SPDX-License-Identifier: MIT
#include "runtime/device_limits.h"

#include "runtime/timeline.h"

#include <algorithm>
#include <array>

namespace warpdesk_emu {
namespace {

constexpr std::size_t kib = 1024;

// From the CUDA Programming Guide's table of compute capabilities.
constexpr std::array<Card, 18> cards{{
    {30, 2048, 16, 48 * kib, 48 * kib, 0, 256},
    {50, 2048, 32, 64 * kib, 48 * kib, 0, 256},
    {52, 2048, 32, 96 * kib, 48 * kib, 0, 256},
    {53, 2048, 32, 64 * kib, 48 * kib, 0, 256},
    {61, 2048, 32, 96 * kib, 48 * kib, 0, 256},
    {62, 2048, 32, 64 * kib, 48 * kib, 0, 256},
    {70, 2048, 32, 96 * kib, 96 * kib, 0, 256},
    {75, 1024, 16, 64 * kib, 64 * kib, 0, 256},
    {80, 2048, 32, 164 * kib, 163 * kib, kib, 128},
    {86, 1536, 16, 100 * kib, 99 * kib, kib, 128},
    {87, 1536, 16, 164 * kib, 163 * kib, kib, 128},
    {88, 1536, 16, 100 * kib, 99 * kib, kib, 128},
    {89, 1536, 24, 100 * kib, 99 * kib, kib, 128},
    {90, 2048, 32, 228 * kib, 227 * kib, kib, 128},
    {101, 1536, 24, 228 * kib, 227 * kib, kib, 128},
    {103, 2048, 32, 228 * kib, 227 * kib, kib, 128},
    {110, 1536, 24, 228 * kib, 227 * kib, kib, 128},
    {120, 1536, 24, 100 * kib, 99 * kib, kib, 128},
}};

int namedArchitecture = 0; // set before main() starts

} // namespace

bool nameCard(int architecture)
{
    namedArchitecture = std::max(namedArchitecture, architecture);
    return true;
}

// A row holds until the next.
Card card()
{
    const int named = namedArchitecture > 0 ? namedArchitecture : 90;
    const int architecture = timeline != nullptr ? timeline->properties().architecture : named;
    Card found = cards.front();
    for (const Card& each : cards)
        if (each.architecture <= architecture)
            found = each;
    found.architecture = architecture;
    return found;
}

unsigned Card::residentBlocks(unsigned threads, std::size_t sharedBytes) const
{
    if (threads == 0 || threads > mostThreadsPerBlock || sharedBytes > mostSharedBytes)
        return 0;
    const unsigned warps = (threads + lanesPerWarp - 1) / lanesPerWarp;
    const unsigned byThreads = std::min(blocksPerProcessor, threadsPerProcessor / lanesPerWarp / warps);
    const std::size_t units = (sharedBytes + reservedSharedBytes + sharedBytesUnit - 1) / sharedBytesUnit;
    return units == 0 ? byThreads
                      : std::min(byThreads, static_cast<unsigned>(sharedBytesPerProcessor / sharedBytesUnit / units));
}

} // namespace warpdesk_emu
