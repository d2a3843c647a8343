// SPDX-License-Identifier: MIT
#include "runtime/streams.h"

#include "runtime/api_call.h"
#include "runtime/checks.h"
#include "runtime/device_library.h"
#include "runtime/findings.h"
#include "runtime/lasting.h"

#include <algorithm>
#include <chrono>
#include <map>
#include <memory>

namespace warpdesk_emu {
namespace {

// For each stream, the serial of its latest work that is known to have ended.
using Progress = std::map<std::uint64_t, std::uint64_t>;

constexpr int greatestPriority = -5;

} // namespace
} // namespace warpdesk_emu

// NOLINTBEGIN(readability-identifier-naming): CUDA's names
struct CUstream_st {
    std::uint64_t id = 0;
    unsigned flags = cudaStreamDefault;
    int priority = 0;
    warpdesk_emu::Progress progress = {};
};

struct CUevent_st {
    unsigned flags = cudaEventDefault;
    std::optional<std::chrono::steady_clock::time_point> recordedAt = {};
    warpdesk_emu::Progress progress = {};
};
// NOLINTEND(readability-identifier-naming)

namespace warpdesk_emu {
namespace {

template <typename Object>
class Handles {
public:
    cudaError_t create(Object** handle, const Object& object)
    {
        if (handle == nullptr)
            return cudaErrorInvalidValue;
        auto made = std::make_unique<Object>(object);
        *handle = made.get();
        m_objects.emplace(*handle, std::move(made));
        return cudaSuccess;
    }
    cudaError_t destroy(Object* handle) { return validIf(m_objects.erase(handle) > 0, cudaErrorInvalidResourceHandle); }
    [[nodiscard]] Object* find(Object* handle) const { return m_objects.count(handle) > 0 ? handle : nullptr; }

private:
    std::map<Object*, std::unique_ptr<Object>> m_objects;
};

struct Queues {
    Handles<CUstream_st> streams;
    Handles<CUevent_st> events;
    CUstream_st legacy;
    Progress ofBlockingStreams; // all that the default stream waits for
    Progress ofHost;
    Progress queued; // in each stream, ended or not
    const Progress* beforeLatest = nullptr;
    std::uint64_t serial = 0;
    std::uint64_t allWaitedUpTo = 0;
    std::uint64_t deviceWork = 0;
};

Queues& queues()
{
    return lasting<Queues>();
}

void join(Progress& progress, const Progress& other)
{
    for (const auto& [stream, serial] : other)
        if (!hostHasWaitedFor({stream, serial}))
            progress[stream] = std::max(progress[stream], serial);
}

// Brought up to date with the streams that it waits for by default.
CUstream_st* findStream(cudaStream_t handle)
{
    Queues& all = queues();
    if (handle == nullptr || handle == cudaStreamLegacy || handle == cudaStreamPerThread) {
        join(all.legacy.progress, std::exchange(all.ofBlockingStreams, {}));
        return &all.legacy;
    }
    CUstream_st* stream = all.streams.find(handle);
    if (stream != nullptr && stream->flags != cudaStreamNonBlocking)
        join(stream->progress, all.legacy.progress);
    return stream;
}

void waitFor(const Progress& progress)
{
    join(queues().ofHost, progress);
    flushKernelOutput();
}

template <typename Body>
cudaError_t withStream(cudaStream_t handle, Body body)
{
    return apiCall([&] {
        CUstream_st* stream = findStream(handle);
        return stream != nullptr ? body(*stream) : cudaErrorInvalidResourceHandle;
    });
}

template <typename Body>
cudaError_t withEvent(cudaEvent_t handle, Body body)
{
    return apiCall(
        [&] { return queues().events.find(handle) != nullptr ? body(*handle) : cudaErrorInvalidResourceHandle; });
}

} // namespace

std::optional<Ticket> enqueue(cudaStream_t stream)
{
    CUstream_st* found = findStream(stream);
    if (found == nullptr)
        return std::nullopt;
    const Ticket ticket{found->id, ++queues().serial};
    found->progress[ticket.stream] = ticket.serial;
    queues().queued[ticket.stream] = ticket.serial;
    queues().beforeLatest = &found->progress;
    if (found->flags != cudaStreamNonBlocking)
        join(queues().ofBlockingStreams, found->progress);
    return ticket;
}

void countDeviceWork()
{
    ++queues().deviceWork;
}

unsigned long long deviceWorkCount()
{
    const DeviceLock lock;
    return queues().deviceWork;
}

bool hostHasWaitedFor(Ticket ticket)
{
    const Queues& all = queues();
    const auto known = all.ofHost.find(ticket.stream);
    return ticket.serial <= all.allWaitedUpTo || (known != all.ofHost.end() && ticket.serial <= known->second);
}

bool endsBeforeLatestWork(Ticket ticket)
{
    const Progress& before = *queues().beforeLatest;
    const auto known = before.find(ticket.stream);
    return (known != before.end() && ticket.serial <= known->second) || hostHasWaitedFor(ticket);
}

bool latestWorkMayOverlap()
{
    Progress& queued = queues().queued;
    for (auto work = queued.begin(); work != queued.end();) {
        if (!endsBeforeLatestWork({work->first, work->second}))
            return true;
        work = hostHasWaitedFor({work->first, work->second}) ? queued.erase(work) : std::next(work);
    }
    return false;
}

cudaError_t waitForStream(cudaStream_t stream)
{
    const CUstream_st* found = findStream(stream);
    if (found != nullptr)
        waitFor(found->progress);
    return validIf(found != nullptr, cudaErrorInvalidResourceHandle);
}

void waitForDevice()
{
    queues().allWaitedUpTo = queues().serial;
    queues().ofHost.clear();
    queues().queued.clear();
    queues().legacy.progress.clear();
    flushKernelOutput();
}

void destroyStreamsAndEvents()
{
    queues().streams = {};
    queues().events = {};
}

} // namespace warpdesk_emu

using namespace warpdesk_emu;

cudaError_t cudaStreamCreateWithPriority(cudaStream_t* stream, unsigned flags, int priority)
{
    return apiCall([&] {
        if (flags > cudaStreamNonBlocking)
            return cudaErrorInvalidValue;
        return queues().streams.create(stream, {++queues().serial, flags, std::clamp(priority, greatestPriority, 0)});
    });
}

cudaError_t cudaStreamCreateWithFlags(cudaStream_t* stream, unsigned flags)
{
    return cudaStreamCreateWithPriority(stream, flags, 0);
}

cudaError_t cudaStreamCreate(cudaStream_t* stream)
{
    return cudaStreamCreateWithFlags(stream, cudaStreamDefault);
}

cudaError_t cudaStreamDestroy(cudaStream_t stream)
{
    return apiCall([&] { return queues().streams.destroy(stream); });
}

cudaError_t cudaStreamGetFlags(cudaStream_t stream, unsigned* flags)
{
    return withStream(stream, [&](const CUstream_st& found) { return give(flags, found.flags); });
}

cudaError_t cudaStreamGetPriority(cudaStream_t stream, int* priority)
{
    return withStream(stream, [&](const CUstream_st& found) { return give(priority, found.priority); });
}

cudaError_t cudaDeviceGetStreamPriorityRange(int* least, int* greatest)
{
    std::ignore = give(least, 0);
    std::ignore = give(greatest, greatestPriority);
    return cudaSuccess;
}

cudaError_t cudaStreamSynchronize(cudaStream_t stream)
{
    return apiCall([&] { return waitForStream(stream); });
}

cudaError_t cudaStreamQuery(cudaStream_t stream)
{
    return cudaStreamSynchronize(stream);
}

cudaError_t cudaStreamWaitEvent(cudaStream_t stream, cudaEvent_t event, unsigned flags)
{
    return withEvent(event, [&](const CUevent_st& awaited) {
        return withStream(stream, [&](CUstream_st& found) {
            join(found.progress, awaited.progress);
            return validIf(flags == cudaEventWaitDefault && enqueue(stream));
        });
    });
}

cudaError_t cudaStreamAddCallback(cudaStream_t stream, cudaStreamCallback_t callback, void* data, unsigned flags)
{
    if (callback == nullptr || flags != 0)
        return recorded(cudaErrorInvalidValue);
    const cudaError_t status = cudaStreamSynchronize(stream);
    if (status != cudaErrorInvalidResourceHandle)
        callback(stream, status, data);
    return status;
}

cudaError_t cudaLaunchHostFunc(cudaStream_t stream, cudaHostFn_t function, void* data)
{
    const cudaError_t status = function != nullptr ? cudaStreamSynchronize(stream) : recorded(cudaErrorInvalidValue);
    if (status == cudaSuccess)
        function(data);
    return status;
}

cudaError_t cudaEventCreateWithFlags(cudaEvent_t* event, unsigned flags)
{
    constexpr unsigned allFlags = cudaEventBlockingSync | cudaEventDisableTiming | cudaEventInterprocess;
    return apiCall([&] { return flags > allFlags ? cudaErrorInvalidValue : queues().events.create(event, {flags}); });
}

cudaError_t cudaEventCreate(cudaEvent_t* event)
{
    return cudaEventCreateWithFlags(event, cudaEventDefault);
}

cudaError_t cudaEventDestroy(cudaEvent_t event)
{
    return apiCall([&] { return queues().events.destroy(event); });
}

cudaError_t cudaEventRecord(cudaEvent_t event, cudaStream_t stream)
{
    return withEvent(event, [&](CUevent_st& marker) {
        return withStream(stream, [&](const CUstream_st& found) {
            marker.recordedAt = std::chrono::steady_clock::now();
            marker.progress = found.progress;
            return cudaSuccess;
        });
    });
}

cudaError_t cudaEventSynchronize(cudaEvent_t event)
{
    return withEvent(event, [](const CUevent_st& found) {
        waitFor(found.progress);
        return cudaSuccess;
    });
}

cudaError_t cudaEventQuery(cudaEvent_t event)
{
    return cudaEventSynchronize(event);
}

cudaError_t cudaEventElapsedTime(float* milliseconds, cudaEvent_t start, cudaEvent_t stop)
{
    const auto hasTime = [](cudaEvent_t event) {
        return queues().events.find(event) != nullptr && event->recordedAt
            && (event->flags & cudaEventDisableTiming) == 0;
    };
    return apiCall([&] {
        if (!hasTime(start) || !hasTime(stop))
            return cudaErrorInvalidResourceHandle;
        const auto isPending = [](const auto& work) { return !hostHasWaitedFor({work.first, work.second}); };
        if (checks::areOn && std::any_of(stop->progress.begin(), stop->progress.end(), isPending))
            warn(onHost("time-before-sync"));
        return give(
            milliseconds, std::chrono::duration<float, std::milli>(*stop->recordedAt - *start->recordedAt).count());
    });
}
