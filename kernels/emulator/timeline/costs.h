// SPDX-License-Identifier: MIT
#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>

namespace warpdesk_emu::timing {

using Nanoseconds = std::int64_t;

[[nodiscard]] inline Nanoseconds nanosecondsIn(double seconds)
{
    constexpr double longest = 1e7; // so that sums of absurd estimates do not overflow
    return std::llround(std::fmin(seconds, longest) * 1e9);
}

[[nodiscard]] inline double secondsIn(Nanoseconds time)
{
    return static_cast<double>(time) / 1e9;
}

struct Interval {
    Nanoseconds start = 0;
    Nanoseconds end = 0;
};

// What the driver takes, whatever the card. These are rounded medians from the Traces of an H100 in
// tests/samples/bottlenecks/.
namespace costs {

inline constexpr Nanoseconds startDriver = 106'000'000;
inline constexpr Nanoseconds createContext = 128'000'000;
inline constexpr Nanoseconds resetDevice = 68'000'000;
inline constexpr Nanoseconds loadProgram = 82'000; // before its first launch
inline constexpr Nanoseconds loadKernel = 36'000; // before the first launch of each

inline constexpr Nanoseconds plainCall = 800; // such as a launch that is only captured
inline constexpr Nanoseconds createStream = 4'400;
inline constexpr Nanoseconds instantiateNode = 5'400;

inline constexpr Nanoseconds allocate = 44'000;
inline constexpr Nanoseconds release = 47'000;
inline constexpr Nanoseconds firstAllocation = 137'000; // more than the later ones
inline constexpr Nanoseconds firstManagedAllocation = 20'900'000;
inline constexpr Nanoseconds pin = 650'000;
inline constexpr double pinnedBytesPerSecond = 2.3e9; // of pinning, not of copying

inline constexpr Nanoseconds reachGpu = 2'000; // from a call's return to the start of its work on an idle GPU
inline constexpr Nanoseconds reachHost = 2'500; // from the end of the work to a wait's return
inline constexpr Nanoseconds gapInStream = 1'000;
inline constexpr Nanoseconds gapInGraph = 100;
inline constexpr Nanoseconds startPrefetch = 70'000;

// What touching a few pages of managed memory takes on the GPU, in the recorded Run of the transfers lesson.
inline constexpr Nanoseconds firstFault = 80'000;

// About the least that a cuBLAS routine takes on the GPU, in the Runs in resources/recorded/.
inline constexpr Nanoseconds shortestLibraryKernel = 5'000;

} // namespace costs
} // namespace warpdesk_emu::timing
