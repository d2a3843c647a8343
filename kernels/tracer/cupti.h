// SPDX-License-Identifier: MIT
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

// The little that the tracer needs of CUPTI, so that it builds with no toolkit and serves any CUPTI 12 or 13. Those
// releases only add fields to the ends of these records. tests/samples/tracer/layouts.cpp checks that.
namespace tracer::cupti {

using Result = int; // 0 for success

inline constexpr std::uint32_t oldestVersion = 18; // 12.0
inline constexpr std::uint32_t firstUnknownVersion = 140'000;

enum class Kind : std::uint32_t {
    Copy = 1,
    Memset = 2,
    DriverCall = 4,
    RuntimeCall = 5,
    Device = 8,
    Context = 9,
    Kernel = 10,
    Marker = 12,
    Overhead = 17,
    PeerCopy = 22,
    ManagedMemory = 25,
};

enum class Domain : std::uint32_t { Driver = 1, Runtime = 2, Resource = 3 };
inline constexpr std::uint32_t contextCreated = 1;
inline constexpr std::uint32_t driverReady = 5;
inline constexpr std::uint32_t forcedFlush = 1;

struct Kernel {
    Kind kind;
    std::uint16_t unused1;
    std::uint16_t registersPerThread;
    std::uint64_t unused2;
    std::int64_t start;
    std::int64_t end;
    std::uint64_t unused3;
    std::uint32_t deviceId;
    std::uint32_t contextId;
    std::uint32_t streamId;
    std::array<std::uint32_t, 3> grid;
    std::array<std::uint32_t, 3> block;
    std::uint32_t staticSharedMemory;
    std::uint32_t dynamicSharedMemory;
    std::array<std::uint32_t, 2> unused4;
    std::uint32_t correlationId;
    std::uint64_t unused5;
    const char* name;
    std::array<std::uint32_t, 11> unused6;
    std::uint32_t graphId;
};

enum class CopyKind : std::uint8_t {
    HostToDevice = 1,
    DeviceToHost = 2,
    HostToArray = 3,
    ArrayToHost = 4,
    HostToHost = 9,
    Peer = 10,
};
enum class MemoryKind : std::uint8_t { Pageable = 1, Pinned = 2, Managed = 5, StaticManaged = 7 };

// What copies and memsets begin with. A memset has its value in place of the three kinds.
struct Transfer {
    Kind kind;
    CopyKind copyKind;
    MemoryKind srcKind;
    MemoryKind dstKind;
    std::uint64_t bytes;
    std::int64_t start;
    std::int64_t end;
    std::uint32_t deviceId;
    std::uint32_t contextId;
    std::uint32_t streamId;
};

struct LocalTransfer {
    std::array<std::uint32_t, 11> transfer;
    std::uint32_t correlationId;
    std::array<std::uint32_t, 6> unused;
    std::uint32_t graphId;
};

struct PeerTransfer {
    std::array<std::uint32_t, 15> transfer;
    std::uint32_t correlationId;
    std::array<std::uint32_t, 4> unused;
    std::uint32_t graphId;
};

struct Call {
    Kind kind;
    std::uint32_t cbid;
    std::int64_t start;
    std::int64_t end;
    std::uint32_t processId;
    std::uint32_t threadId;
    std::uint32_t correlationId;
    std::uint32_t returnValue;
};

inline constexpr std::uint32_t rangeStart = 2;
inline constexpr std::uint32_t rangeEnd = 4;

struct Marker {
    Kind kind;
    std::uint32_t flags;
    std::int64_t timestamp;
    std::uint32_t id;
    std::array<std::uint32_t, 2> unused1;
    std::uint32_t threadId;
    std::uint64_t unused2;
    const char* name;
};

struct Device {
    Kind kind;
    std::array<std::uint32_t, 10> unused1;
    std::uint32_t numMultiprocessors;
    std::uint32_t unused2;
    std::uint32_t maxWarpsPerMultiprocessor;
    std::uint32_t maxBlocksPerMultiprocessor;
    std::uint32_t maxSharedMemoryPerMultiprocessor;
    std::uint32_t maxRegistersPerMultiprocessor;
    std::array<std::uint32_t, 9> unused3;
    std::uint32_t computeCapabilityMajor;
    std::uint32_t computeCapabilityMinor;
    std::uint32_t id;
    std::array<std::uint32_t, 5> unused4;
    const char* name;
};

struct Context {
    Kind kind;
    std::uint32_t contextId;
    std::uint32_t deviceId;
    std::uint16_t unused;
    std::uint16_t nullStreamId;
};

enum class OverheadKind : std::uint32_t { Compiler = 1, ModuleLoading = 4 << 16, FunctionLoading = 5 << 16 };

struct Overhead {
    Kind kind;
    OverheadKind overheadKind;
    std::array<std::uint32_t, 2> unused1;
    std::uint32_t threadId;
    std::uint32_t unused2;
    std::int64_t start;
    std::int64_t end;
};

enum class Counter : std::uint32_t { ToDevice = 1, ToHost = 2, GpuPageFault = 4 };
inline constexpr std::uint32_t causedByUser = 1;

struct ManagedMemory {
    Kind kind;
    Counter counterKind;
    std::uint64_t value;
    std::int64_t start;
    std::int64_t end;
    std::uint64_t address;
    std::uint32_t srcId;
    std::uint32_t dstId;
    std::array<std::uint32_t, 2> unused;
    std::uint32_t flags;
};

struct CounterChoice {
    std::uint32_t scope = 2; // every device of the process
    Counter kind = Counter::ToDevice;
    std::uint32_t deviceId = 0;
    std::uint32_t enable = 1;
};

struct CallbackData {
    std::uint32_t callbackSite; // 0 on entry
    const char* functionName;
    const void* functionParams;
    std::array<void*, 5> unused;
    std::uint32_t correlationId;
};

using Callback = void (*)(void* user, Domain domain, std::uint32_t id, const void* data);
using BufferWanted = void (*)(std::uint8_t** buffer, std::size_t* size, std::size_t* mostRecords);
using BufferFilled = void (*)(void* context, std::uint32_t stream, std::uint8_t* buffer, std::size_t, std::size_t used);

struct Library {
    void* handle;
    Result (*getVersion)(std::uint32_t*);
    Result (*getResultString)(Result, const char**);
    Result (*getCallbackName)(Domain, std::uint32_t, const char**);
    Result (*subscribe)(void**, Callback, void*);
    Result (*enableCallback)(std::uint32_t, void*, Domain, std::uint32_t);
    Result (*registerClock)(std::int64_t (*)());
    Result (*registerBuffers)(BufferWanted, BufferFilled);
    Result (*enable)(Kind);
    Result (*configureCounters)(CounterChoice*, std::uint32_t);
    Result (*flushAll)(std::uint32_t);
    Result (*nextRecord)(std::uint8_t*, std::size_t, const void**);
    Result (*droppedRecords)(void*, std::uint32_t, std::size_t*);
};

// Valid once load() has succeeded.
extern Library library;

// Loads the program's own CUPTI if it has one, and otherwise the first that Warpdesk found. If there is none that the
// tracer knows, it notes the problem in the log and returns false.
[[nodiscard]] bool load();
// Notes a failure in the log.
[[nodiscard]] bool succeeds(Result result);

} // namespace tracer::cupti
