// SPDX-License-Identifier: MIT
#include "runtime/streams.h"

#include "runtime/capture.h"
#include "runtime/device_library.h"
#include "runtime/pools.h"

#include <algorithm>
#include <atomic>

namespace warpdesk_emu {
namespace {

std::atomic<bool> defaultIsPerThread = false;

struct Queues {
    CUstream_st legacy;
    Progress ofBlockingStreams; // all that the default stream waits for
    Progress ofHost;
    Progress queued; // in each stream, ended or not
    const Progress* beforeLatest = nullptr;
    std::uint64_t serial = 0;
    std::uint64_t allWaitedUpTo = 0;
    std::uint64_t deviceWork = 0;
    std::uint64_t resets = 0;
};

Queues& queues()
{
    return lasting<Queues>();
}

CUstream_st* streamOfThisThread()
{
    thread_local cudaStream_t stream = nullptr;
    thread_local std::uint64_t madeAfterResets = 0;
    if (std::exchange(madeAfterResets, queues().resets) != queues().resets || stream == nullptr)
        stream = makeStream(cudaStreamDefault);
    return stream;
}

} // namespace

bool makeDefaultStreamPerThread()
{
    return defaultIsPerThread = true;
}

cudaStream_t makeStream(unsigned flags, int priority)
{
    return handles<CUstream_st>().add({++queues().serial, flags, priority});
}

bool isLegacy(const CUstream_st& stream)
{
    return &stream == &queues().legacy;
}

void join(Progress& progress, const Progress& other)
{
    progress.endsAt.advanceTo(other.endsAt);
    for (const auto& [stream, serial] : other)
        if (!hostHasWaitedFor({stream, serial}))
            progress[stream] = std::max(progress[stream], serial);
}

CUstream_st* findStream(cudaStream_t handle)
{
    Queues& all = queues();
    if (handle == cudaStreamPerThread || (handle == nullptr && defaultIsPerThread))
        handle = streamOfThisThread();
    if (handle == nullptr || handle == cudaStreamLegacy || handle == &all.legacy) {
        join(all.legacy.progress, std::exchange(all.ofBlockingStreams, {}));
        return &all.legacy;
    }
    if (!exists(handle))
        return nullptr;
    if (handle->flags != cudaStreamNonBlocking)
        join(handle->progress, all.legacy.progress);
    return handle;
}

void endWorkAt(CUstream_st& stream, Moment end)
{
    stream.progress.endsAt.advanceTo(end);
    if (stream.flags != cudaStreamNonBlocking)
        queues().ofBlockingStreams.endsAt.advanceTo(end);
}

void waitFor(const Progress& progress)
{
    if (timeline != nullptr)
        timeline->waitUntil(progress.endsAt);
    join(queues().ofHost, progress);
    flushKernelOutput();
    trimPools();
}

std::optional<Ticket> enqueue(cudaStream_t stream)
{
    CUstream_st* found = findStream(stream);
    if (found == nullptr)
        return std::nullopt;
    if (found->captured.capture)
        refuse("this call while its stream is being captured");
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
    if (found == nullptr)
        return cudaErrorInvalidResourceHandle;
    const cudaError_t status = checkUncaptured(*found);
    if (status == cudaSuccess)
        waitFor(found->progress);
    return status;
}

void waitForDevice()
{
    queues().allWaitedUpTo = queues().serial;
    queues().ofHost.clear();
    queues().queued.clear();
    queues().legacy.progress.clear();
    Progress all;
    if (timeline != nullptr)
        all.endsAt = timeline->endOfAllWork();
    waitFor(all);
}

void destroyStreamsAndEvents()
{
    handles<CUstream_st>().clear();
    handles<CUevent_st>().clear();
    ++queues().resets;
}

} // namespace warpdesk_emu
