// SPDX-License-Identifier: MIT
#include "tracer/records.h"

#include "tracer/cupti.h"
#include "tracer/log.h"

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <cstring>

namespace tracer {
namespace {

// CUPTI keeps a buffer until all the work in it has finished, so a killed program loses less with small ones. But each
// costs time, so a program that fills them quickly, for longer than its queue could absorb, gets large ones.
constexpr std::size_t smallBufferBytes = std::size_t{1} << 16;
constexpr std::size_t bufferBytes = std::size_t{1} << 20;
constexpr Nanoseconds quickFill = 50'000'000;
constexpr int fillsOfQueue = 8;

// Fresh memory would cost the program's own thread a page fault every few launches.
std::array<std::atomic<std::uint8_t*>, 32> spareBuffers;
std::atomic<Nanoseconds> latestLoan;
std::atomic<int> quickFills;
std::atomic<Nanoseconds> latestCallStart;

// Programs make these calls by the million, and they take no time and say nothing unless they fail.
constexpr std::array quietCalls{"cudaGetLastError", "cudaPeekAtLastError", "cudaGetDevice_", "cudaGetDeviceCount",
    "cudaDeviceGetAttribute", "cudaStreamIsCapturing", "cudaStreamGetCaptureInfo", "cudaStreamGetPriority", "__cuda",
    "cudaGetDriverEntryPoint", "cudaThreadExchangeStreamCaptureMode", "cuGetProcAddress", "cuCtxGet", "cuCtxSetCurrent",
    "cuCtxPushCurrent", "cuCtxPopCurrent", "cuDeviceGet", "cuDeviceTotalMem", "cuDevicePrimaryCtxGetState",
    "cuDriverGetVersion", "cuModuleGetLoadingMode", "cuKernelGet", "cuFuncGet", "cuPointerGet"};

bool isQuiet(const char* call)
{
    return std::any_of(quietCalls.begin(), quietCalls.end(),
        [call](const char* start) { return std::strncmp(call, start, std::strlen(start)) == 0; });
}

template <typename Record>
Record as(const void* record)
{
    Record copy;
    std::memcpy(&copy, record, sizeof copy);
    return copy;
}

void addKernel(const cupti::Kernel& kernel)
{
    log::addActivity(
        Kernel{{kernel.start, kernel.end, kernel.deviceId, kernel.streamId, kernel.correlationId, kernel.graphId},
            log::name(kernel.name), kernel.grid, kernel.block, kernel.registersPerThread,
            kernel.staticSharedMemory + kernel.dynamicSharedMemory},
        kernel.start);
}

Direction directionOf(cupti::CopyKind kind)
{
    switch (kind) {
    case cupti::CopyKind::HostToDevice:
    case cupti::CopyKind::HostToArray:
        return Direction::ToDevice;
    case cupti::CopyKind::DeviceToHost:
    case cupti::CopyKind::ArrayToHost:
        return Direction::ToHost;
    case cupti::CopyKind::HostToHost:
        return Direction::WithinHost;
    case cupti::CopyKind::Peer:
        return Direction::BetweenDevices;
    }
    return Direction::WithinDevice;
}

Memory memoryOf(cupti::MemoryKind kind)
{
    switch (kind) {
    case cupti::MemoryKind::Pageable:
        return Memory::Pageable;
    case cupti::MemoryKind::Pinned:
        return Memory::Pinned;
    case cupti::MemoryKind::Managed:
    case cupti::MemoryKind::StaticManaged:
        return Memory::Managed;
    }
    return Memory::None;
}

template <typename Rest>
void addTransfer(const void* record)
{
    const auto moved = as<cupti::Transfer>(record);
    const auto rest = as<Rest>(record);
    Transfer entry{{moved.start, moved.end, moved.deviceId, moved.streamId, rest.correlationId, rest.graphId},
        moved.bytes, Direction::None, Memory::None};
    if (moved.kind != cupti::Kind::Memset)
        entry.direction = directionOf(moved.copyKind);
    if (entry.direction == Direction::ToDevice || entry.direction == Direction::ToHost)
        entry.hostMemory = memoryOf(entry.direction == Direction::ToDevice ? moved.srcKind : moved.dstKind);
    log::addActivity(entry, moved.start);
}

void addCall(const cupti::Call& call)
{
    if (call.start > latestCallStart)
        latestCallStart = call.start;
    const char* name = nullptr;
    const auto domain = call.kind == cupti::Kind::RuntimeCall ? cupti::Domain::Runtime : cupti::Domain::Driver;
    if (cupti::library.getCallbackName(domain, call.cbid, &name) != 0 || name == nullptr)
        name = "?"; // the runtime is newer than CUPTI
    if (call.returnValue != 0 || !isQuiet(name))
        log::addActivity(
            Call{call.start, call.end, log::name(name), call.threadId, call.correlationId, call.returnValue},
            call.start);
}

void addMarker(const cupti::Marker& marker)
{
    if ((marker.flags & cupti::rangeStart) != 0)
        log::addActivity(
            Marker{marker.timestamp, log::name(marker.name), marker.id, marker.threadId}, marker.timestamp);
    else if ((marker.flags & cupti::rangeEnd) != 0 && !log::isFull())
        log::add(Marker{marker.timestamp, 0, marker.id, marker.threadId});
}

void addMigration(const cupti::ManagedMemory& counter)
{
    Migration entry{counter.start, counter.end, 0, counter.srcId, Direction::None, 0};
    if (counter.counterKind != cupti::Counter::GpuPageFault) {
        const bool isUpload = counter.counterKind == cupti::Counter::ToDevice;
        entry.bytes = counter.value;
        entry.device = isUpload ? counter.dstId : counter.srcId;
        entry.direction = isUpload ? Direction::ToDevice : Direction::ToHost;
        entry.wasAskedFor = counter.flags == cupti::causedByUser ? 1 : 0;
    }
    log::addActivity(entry, counter.start);
}

void addOverhead(const cupti::Overhead& overhead)
{
    const bool compiles = overhead.overheadKind == cupti::OverheadKind::Compiler;
    if (compiles || overhead.overheadKind == cupti::OverheadKind::ModuleLoading
        || overhead.overheadKind == cupti::OverheadKind::FunctionLoading)
        log::addActivity(Loading{overhead.start, overhead.end, overhead.threadId,
                             compiles ? Loading::What::Compiler : Loading::What::Kernels},
            overhead.start);
}

void addDevice(const cupti::Device& device)
{
    log::add(Device{log::name(device.name), device.id, device.computeCapabilityMajor, device.computeCapabilityMinor,
        device.numMultiprocessors, device.maxWarpsPerMultiprocessor, device.maxBlocksPerMultiprocessor,
        device.maxSharedMemoryPerMultiprocessor, device.maxRegistersPerMultiprocessor});
}

void addRecord(const void* record)
{
    switch (as<cupti::Kind>(record)) {
    case cupti::Kind::Kernel:
        return addKernel(as<cupti::Kernel>(record));
    case cupti::Kind::Copy:
    case cupti::Kind::Memset:
        return addTransfer<cupti::LocalTransfer>(record);
    case cupti::Kind::PeerCopy:
        return addTransfer<cupti::PeerTransfer>(record);
    case cupti::Kind::DriverCall:
    case cupti::Kind::RuntimeCall:
        return addCall(as<cupti::Call>(record));
    case cupti::Kind::Marker:
        return addMarker(as<cupti::Marker>(record));
    case cupti::Kind::ManagedMemory:
        return addMigration(as<cupti::ManagedMemory>(record));
    case cupti::Kind::Overhead:
        return addOverhead(as<cupti::Overhead>(record));
    case cupti::Kind::Device:
        return addDevice(as<cupti::Device>(record));
    case cupti::Kind::Context:
        return log::add(Context{0, 0, as<cupti::Context>(record).nullStreamId});
    }
}

} // namespace

void lendBuffer(std::uint8_t** buffer, std::size_t* size, std::size_t* mostRecords)
{
    *buffer = nullptr;
    for (std::size_t i = 0; i < spareBuffers.size() && *buffer == nullptr; ++i)
        *buffer = spareBuffers[i].exchange(nullptr);
    if (*buffer == nullptr)
        *buffer = static_cast<std::uint8_t*>(std::malloc(bufferBytes));
    const Nanoseconds time = now();
    quickFills = time - latestLoan.exchange(time) < quickFill ? std::min(quickFills + 1, fillsOfQueue) : 0;
    *size = *buffer == nullptr ? 0 : quickFills == fillsOfQueue ? bufferBytes : smallBufferBytes;
    *mostRecords = 0; // as many as fit
}

void takeBuffer(void* context, std::uint32_t stream, std::uint8_t* buffer, std::size_t /*size*/, std::size_t used)
{
    for (const void* record = nullptr; used > 0 && cupti::library.nextRecord(buffer, used, &record) == 0;)
        addRecord(record);
    for (std::size_t i = 0; i < spareBuffers.size() && buffer != nullptr; ++i)
        buffer = spareBuffers[i].exchange(buffer);
    std::free(buffer);
    std::size_t dropped = 0;
    cupti::library.droppedRecords(context, stream, &dropped);
    log::EditHeader()->lost += dropped;
}

std::int64_t latestCall()
{
    return latestCallStart;
}

} // namespace tracer
