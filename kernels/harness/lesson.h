// SPDX-License-Identifier: MIT
#pragma once

#include "harness/timer.h"

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace bench {

class Scene;
class Trial;

// What a series is. The plots take their colours, baselines and views from this.
enum class Role {
    CpuOneThread,
    CpuAllThreads,
    Kernel, // the data is already on the GPU
    WithCopies, // from host memory back to host memory
    Peer, // a library doing the same work as the kernels
    Transfer, // a copy alone, which has no speed-up
    Stopwatch, // one way to time a kernel
    Launch, // one way to launch a kernel
    CpuLibrary, // a tuned library on all threads
};

[[nodiscard]] constexpr bool isCpu(Role role)
{
    return role == Role::CpuOneThread || role == Role::CpuAllThreads || role == Role::CpuLibrary;
}

enum class Prominence { Shown, OneClickAway };
enum class SizeUnit { Elements, Microseconds, MatrixSide, Bytes, ElapsedSeconds, PictureSide };
enum class CachePolicy { Cold, Unused, Warm };
enum class Purpose { Teaching, TestingTheCard, Exercise };

struct Series {
    std::string id;
    Role role;
    std::string sourceFile = {}; // within the lesson's folder
    Prominence prominence = Prominence::Shown;
    std::string peer = {}; // the series that it is measured against, if not the lesson's first Peer
    int line = 0; // of the call in sourceFile that declares it, or 0 where the whole file is its source
    bool lacksOccupancy = false;
};

// What one size along the plot's axis stands for, where sizes have several dimensions.
struct Shape {
    std::uint64_t size;
    std::vector<std::uint64_t> extents;
};

// What one size asks of the machine. Doubles, so that an absurd size cannot wrap round and appear to fit.
struct Demand {
    double hostBytes = 0;
    double gpuBytes = 0;
    double bytesMoved = 0; // read plus written by one pass
    double operations = 0; // of one pass; a multiply-add is two
};

// Under the CPU emulator the default sizes stop here, so that a sweep ends in seconds. These suit work that grows
// in step with the size; a lesson whose work grows faster sets its own.
struct EmulatedLimits {
    std::uint64_t release = 4'000'000;
    std::uint64_t debug = 250'000;
};

inline constexpr std::uint64_t largestSize = std::uint64_t{1} << 48U;

struct Lesson {
    std::string id;
    // A Comparison fills these in by itself. Listing them sets their order and their files, and lets a program that is
    // built without its .cu files describe them.
    std::vector<Series> series;
    SizeUnit sizeUnit = SizeUnit::Elements;
    CachePolicy caches = CachePolicy::Cold;
    std::vector<std::uint64_t> defaultSizes;
    std::vector<std::string> dimensions; // their names, for the plot
    std::string axis; // the dimension that the sizes are values of. Empty if they only number the shapes
    std::vector<Shape> shapes;
    EmulatedLimits emulatedLimits;
    std::vector<std::uint64_t> omittedSizes; // the default sizes that those limits have taken out
    std::uint64_t maximumSize = largestSize;
    std::uint64_t smallestPowerOfTwo = 0; // unless it is 0, sizes are this or a larger power of two
    unsigned defaultBlockSize = 256; // 0 when the lesson has no block size to choose
    unsigned blockSizeStep = 1; // 32 where the kernels need whole warps
    std::optional<Seconds> timeBudget; // a series that needs longer for one pass is left out of larger sizes
    Purpose purpose = Purpose::Teaching;
    // Past the first size, larger arrays are checked over one kind of rubbish only, and not on narrow data.
    double rechecksUpToBytes = 16 << 20;
    bool surveysGpu = false; // it reports ceilings and occupancy, in a timed sweep on a real GPU
    bool lacksOperations = false;
    std::function<void(Lesson&)> discover; // completes the description, without measuring. Throws Failure
    std::function<Demand(std::uint64_t size)> demand = [](std::uint64_t) { return Demand{}; };
    std::function<void(Trial&)> measure; // prepares the data for one size and calls Trial::measure
    std::function<std::unique_ptr<Scene>(unsigned side)> makeScene; // for a live demo

    // Null if there is no such series.
    [[nodiscard]] const Series* find(const std::string& seriesId) const;
    [[nodiscard]] bool listsSeries() const { return !series.empty() && series.front().line == 0; }
    [[nodiscard]] bool takesSize(std::uint64_t size) const
    {
        return size <= maximumSize
            && (smallestPowerOfTwo == 0 || (size >= smallestPowerOfTwo && (size & (size - 1)) == 0));
    }
};

[[nodiscard]] std::vector<Lesson>& registeredLessons();

// One of these at namespace scope adds a lesson to the program.
struct Registration {
    explicit Registration(Lesson (*describe)());
};

// Guard calls into .cu files with `if constexpr (builtWithCuda)`, and the CPU series build with no toolkit.
#ifdef WARPDESK_WITHOUT_CUDA
inline constexpr bool builtWithCuda = false;
#else
inline constexpr bool builtWithCuda = true;
#endif

} // namespace bench
