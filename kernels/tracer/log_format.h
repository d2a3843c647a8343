// SPDX-License-Identifier: MIT
#pragma once

#include <array>
#include <cstdint>

// The log that the tracer writes for each process: a Header, and then entries, each behind its Tag. Warpdesk reads it
// when the program has ended. Both come from one build, so this is not a stable format.
namespace tracer {

// The variables through which Warpdesk instructs the tracer.
inline constexpr const char* folderVariable = "WARPDESK_TRACE_FOLDER";
inline constexpr const char* librariesVariable = "WARPDESK_TRACE_CUPTI"; // paths to try, with colons between them

// Warpdesk makes this file in that folder a moment before it kills the program.
inline constexpr const char* stopFile = "stop";

// Past this many, a process's activities are only counted.
inline constexpr std::uint64_t mostActivities = 2'000'000;
inline constexpr std::uint32_t longestName = 4096;

using Nanoseconds = std::int64_t; // on CLOCK_MONOTONIC
using NameId = std::uint64_t; // a hash of the text

enum class Problem : std::uint32_t {
    None,
    CuptiMissing,
    CuptiUnsupported, // its records may have another layout
    CuptiRefused,
    OtherProfiler, // took CUPTI over while the program ran
    DiskFull,
};

// It is rewritten in place, so that even a full disk can be reported.
struct Header {
    Nanoseconds loadStart = 0; // loading the tracer took from here
    Nanoseconds loadEnd = 0; // to here
    Nanoseconds end = 0; // when the process began to exit or to crash, or 0 if the tracer had no time to say so
    Nanoseconds firstOmitted = 0; // the earliest start among the omitted activities
    std::uint64_t omitted = 0;
    std::uint64_t lost = 0;
    std::uint32_t process = 0;
    std::uint32_t cuptiVersion = 0;
    Problem problem = Problem::None;
    std::uint32_t seesPageFaults = 0;
    std::array<char, 512> detail = {}; // of the problem
};

enum class Tag : std::uint32_t {
    Name,
    Device,
    Context,
    Kernel,
    Transfer,
    Call,
    Addresses,
    Marker,
    Migration,
    Loading,
    Step,
    Estimate,
    CostlyLine,
};

// Its text follows it.
struct Name {
    static constexpr Tag tag = Tag::Name;
    NameId id;
    std::uint64_t length;
};

struct Device {
    static constexpr Tag tag = Tag::Device;
    NameId name;
    std::uint32_t id;
    std::uint32_t major;
    std::uint32_t minor;
    std::uint32_t multiprocessors;
    // What one multiprocessor holds
    std::uint32_t warps;
    std::uint32_t blocks;
    std::uint32_t sharedBytes;
    std::uint32_t registers;
};

struct Context {
    static constexpr Tag tag = Tag::Context;
    Nanoseconds createdAt; // 0 in the entry that names the default stream
    std::uint32_t thread; // that created it
    std::uint32_t defaultStream;
};

// Where and when something ran on a GPU. The times are 0 if it did not finish.
struct Execution {
    Nanoseconds start;
    Nanoseconds end;
    std::uint32_t device;
    std::uint32_t stream;
    std::uint32_t correlation; // shared with the call that started it
    std::uint32_t graph; // 0 outside a graph
};

struct Kernel {
    static constexpr Tag tag = Tag::Kernel;
    Execution execution;
    NameId name;
    std::array<std::uint32_t, 3> grid;
    std::array<std::uint32_t, 3> block;
    std::uint32_t registers;
    std::uint32_t sharedBytes;
};

enum class Memory : std::uint32_t { None, Pageable, Pinned, Managed };
enum class Direction : std::uint32_t { None, ToDevice, ToHost, WithinDevice, BetweenDevices, WithinHost };

// A copy, or with no direction a memset.
struct Transfer {
    static constexpr Tag tag = Tag::Transfer;
    Execution execution;
    std::uint64_t bytes;
    Direction direction;
    Memory hostMemory;
};

struct Call {
    static constexpr Tag tag = Tag::Call;
    Nanoseconds start;
    Nanoseconds end;
    NameId name;
    std::uint32_t thread;
    std::uint32_t correlation;
    std::uint64_t error;
};

// The arguments of a call that copies.
struct Addresses {
    static constexpr Tag tag = Tag::Addresses;
    std::uint64_t correlation;
    std::uint64_t destination;
    std::uint64_t source;
};

// One end of an NVTX range. Only its start has a name.
struct Marker {
    static constexpr Tag tag = Tag::Marker;
    Nanoseconds time;
    NameId name;
    std::uint32_t range;
    std::uint32_t thread;
};

// Managed memory on the move, or with no direction the GPU's wait for it.
struct Migration {
    static constexpr Tag tag = Tag::Migration;
    Nanoseconds start;
    Nanoseconds end;
    std::uint64_t bytes;
    std::uint32_t device;
    Direction direction;
    std::uint64_t wasAskedFor; // by a prefetch
};

// CUDA starts up, or loads or compiles the program's kernels.
struct Loading {
    static constexpr Tag tag = Tag::Loading;
    enum class What : std::uint32_t { Driver, Kernels, Compiler };
    Nanoseconds start;
    Nanoseconds end;
    std::uint32_t thread;
    What what;
};

// One pass of a bench program's series.
struct Step {
    static constexpr Tag tag = Tag::Step;
    Nanoseconds start;
    Nanoseconds end;
    NameId series;
};

// Only the emulator writes these two. This one follows each Kernel, whose times are then estimates.
struct Estimate {
    static constexpr Tag tag = Tag::Estimate;
    Nanoseconds low; // the range of its length
    Nanoseconds high;
    NameId limiter; // one of the emulator's limiterIds
    NameId unknown; // what the model has no rate for, or 0. Then the Kernel takes no time, and the rest means nothing
};

// Up to five follow an Estimate. See the emulator's LineCost.
struct CostlyLine {
    static constexpr Tag tag = Tag::CostlyLine;
    NameId file;
    NameId cost; // one of the emulator's costIds
    std::uint64_t line;
    double share;
    double actual;
    double ideal;
};

} // namespace tracer
