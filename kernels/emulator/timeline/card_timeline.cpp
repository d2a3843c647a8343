// SPDX-License-Identifier: MIT
#include "timeline/card_timeline.h"

#include "runtime/stream_state.h"
#include "timeline/calls.h"
#include "timeline/host_clock.h"
#include "timeline/rates.h"

#include <cstdlib>
#include <cstring>

namespace warpdesk_emu::timing {
namespace {

using estimates::KernelEstimate;
using tracer::Direction;

constexpr std::size_t longestQueue = 1024; // a call that would queue more waits
constexpr std::size_t mostStagedBytes = 64 << 10; // of a pageable upload that can return before it has run

// The arrays that a kernel's arguments point into, each from its first such address.
std::vector<Span> arraysOf(const Kernel& kernel)
{
    std::map<Address, Address> firstByEnd;
    for (std::size_t offset = 0; offset + sizeof(void*) <= kernel.argumentBytes; offset += sizeof(void*)) {
        const void* pointer = nullptr;
        std::memcpy(&pointer, static_cast<const char*>(kernel.arguments) + offset, sizeof pointer);
        if (const Allocation* allocation = memory().findLive(pointer)) {
            Address& first = firstByEnd.emplace(allocation->span.end(), addressOf(pointer)).first->second;
            first = std::min(first, addressOf(pointer));
        }
    }
    std::vector<Span> arrays;
    arrays.reserve(firstByEnd.size());
    for (const auto& [end, first] : firstByEnd)
        arrays.push_back({first, end - first});
    return arrays;
}

// A pool makes these quick, and a graph allocates nothing at its launch.
bool callAllocatesInStream()
{
    return std::strstr(hostCall.name, "Async") != nullptr || hostCall.isGraphLaunch();
}

void endOfProgram()
{
    const ApiCall ownWork;
    saveLog(hostCall.now);
}

__attribute__((constructor(101))) void startTimeline()
{
    if (const estimates::CardModel* card = estimates::modelledCard()) {
        resumeHostClock(pauseHostClock()); // so that it knows the first thread
        timeline = new CardTimeline(*card); // never freed, since a program may call CUDA while it exits
        std::atexit(endOfProgram);
    }
}

} // namespace

CardTimeline::CardTimeline(const estimates::CardModel& card)
    : m_card(card)
    , m_properties{card.name, static_cast<int>(card.architecture), static_cast<int>(card.multiprocessors),
          card.clockHertz, static_cast<std::size_t>(card.memoryBytes), card.memoryBytesPerSecond,
          static_cast<int>(card.l2Bytes), static_cast<int>(std::lround(card.floatLanes / card.doubleLanes))}
{
}

void CardTimeline::enterCall(const char* name)
{
    enterHostCall(name);
}

void CardTimeline::failCall(cudaError_t error)
{
    hostCall.error = error;
}

void CardTimeline::leaveCall()
{
    leaveHostCall();
}

// A call pays for queueing once, however many nodes its graph has.
tracer::Execution CardTimeline::queue(const Job& job, cudaStream_t stream)
{
    HostCall& call = hostCall;
    const bool isFirst = !std::exchange(call.hasQueuedWork, true);
    if (isFirst && m_queued.size() == longestQueue) {
        call.now = std::max(call.now, m_queued.front());
        m_queued.pop_front();
    }
    call.now += isFirst ? nanosecondsIn(m_card.launchCallSeconds) : 0;
    CUstream_st& found = *findStream(stream);
    const Interval time
        = m_schedule.add(job, found, call.now + costs::reachGpu, isFirst ? costs::gapInStream : costs::gapInGraph);
    if (isFirst)
        m_queued.push_back(time.start);
    return {time.start, time.end, 0, static_cast<std::uint32_t>(found.id), call.correlation,
        call.isGraphLaunch() ? call.correlation : 0};
}

void CardTimeline::queueKernel(
    KernelEstimate estimate, const LaunchShape& shape, cudaStream_t stream, const std::vector<Span>& arrays)
{
    std::size_t faultedBytes = 0;
    std::size_t mappedBytes = 0;
    for (const Span array : arrays) {
        const Allocation* allocation = memory().find(array.begin);
        faultedBytes += isManaged(allocation) ? m_managed.move(*allocation, array, false) : 0;
        mappedBytes += isPinned(allocation) ? array.bytes : 0;
    }
    addLinkTime(estimate, faultedBytes, mappedBytes);
    loadKernel(estimate.symbol);
    const Nanoseconds length = estimate.unknown.empty() ? nanosecondsIn(estimate.seconds) : 0;
    tracer::Execution execution = queue({Engine::Multiprocessors, length, estimate.shareOfCard}, stream);
    if (m_totals)
        m_totals->addKernel(estimate);
    if (faultedBytes > 0) {
        const Interval faults{execution.start, execution.start + nanosecondsIn(secondsToFault(faultedBytes))};
        logActivity(tracer::Migration{faults.start, faults.end, 0, 0, Direction::None, 0}, faults.start);
        logMigration(faults, faultedBytes, Direction::ToDevice, false);
    }
    if (fault() != cudaSuccess)
        execution.start = execution.end = 0; // as for any work that did not finish
    logKernel(execution, shape, estimate);
}

void CardTimeline::endLaunch(const Kernel& kernel, const Launch& launch)
{
    queueKernel(estimates::takeEstimate(), {launch.grid, launch.block, kernel.staticSharedBytes + launch.sharedBytes},
        launch.stream, arraysOf(kernel));
}

void CardTimeline::endLibraryWork(const LibraryWork& work, cudaStream_t stream)
{
    std::vector<Span> arrays;
    for (const Copy& use : work.uses) {
        arrays.push_back(use.spanOf(use.from.value_or(use.to)));
        estimates::noteCached(arrays.back());
    }
    queueKernel(estimateLibraryWork(work), {}, stream, arrays);
}

void CardTimeline::beginCopy(const Copy& copy, cudaStream_t stream)
{
    noteHostWrites();
    const auto [job, bytes, direction, hostMemory, spread] = estimateCopy(copy);
    const bool writesCard = direction != Direction::ToHost && direction != Direction::WithinHost;
    if (direction == Direction::ToHost || direction == Direction::WithinDevice)
        estimates::noteCached(copy.spanOf(*copy.from));
    if (writesCard && !isPinned(copy.to.allocation))
        estimates::noteCached(copy.spanOf(copy.to));
    if (isManaged(copy.to.allocation))
        m_managed.move(*copy.to.allocation, copy.spanOf(copy.to), !writesCard);

    const tracer::Execution execution = queue(job, stream);
    if (const double seconds = secondsIn(job.length); m_totals)
        m_totals->add(seconds, seconds / spread, seconds * spread);
    logActivity(tracer::Transfer{execution, bytes, direction, hostMemory}, execution.start);
    if (copy.from && !hostCall.isGraphLaunch())
        logDetail(tracer::Addresses{hostCall.correlation, copy.to.first, copy.from->first});
    // The host itself feeds the driver's pinned buffer.
    if (hostMemory == tracer::Memory::Pageable && bytes > mostStagedBytes && !hostCall.isGraphLaunch())
        hostCall.now = std::max(hostCall.now, execution.end);
}

// On its way back, the host has to map each page, which takes about as long as a fault.
void CardTimeline::prefetch(Span span, bool isToHost, cudaStream_t stream)
{
    const Allocation* allocation = memory().find(span.begin);
    const CUstream_st* found = findStream(stream);
    if (!isManaged(allocation) || found == nullptr || found->captured.capture)
        return;
    noteHostWrites();
    const std::size_t bytes = m_managed.move(*allocation, span, isToHost);
    if (bytes == 0)
        return;
    const double seconds = isToHost ? secondsToFault(bytes) : static_cast<double>(bytes) / m_card.pinnedBytesPerSecond;
    const tracer::Execution execution
        = queue({isToHost ? Engine::ToHost : Engine::ToDevice, costs::startPrefetch + nanosecondsIn(seconds)}, stream);
    if (const double whole = secondsIn(execution.end - execution.start); m_totals)
        m_totals->add(whole, whole / 2, whole * 2);
    logMigration({execution.start + costs::startPrefetch, execution.end}, bytes,
        isToHost ? Direction::ToHost : Direction::ToDevice, true);
}

// The host's faults came before this call, which therefore starts that much later.
void CardTimeline::noteHostWrites()
{
    const std::size_t bytes = m_managed.bytesThatHostTook();
    const Nanoseconds length = nanosecondsIn(secondsToFault(bytes));
    logMigration({hostCall.start, hostCall.start + length}, bytes, Direction::ToHost, false);
    hostCall.start += length;
    hostCall.now += length;
}

void CardTimeline::allocated(const Allocation& allocation)
{
    if (isOnDevice || allocation.name != nullptr || callAllocatesInStream())
        return;
    if (isPinned(&allocation)) {
        const auto bytes = static_cast<double>(allocation.span.bytes);
        hostCall.now += costs::pin + nanosecondsIn(bytes / costs::pinnedBytesPerSecond);
        return;
    }
    prepareToAllocate(isManaged(&allocation));
    hostCall.now += costs::allocate;
}

void CardTimeline::releasing(const Allocation& allocation)
{
    if (isOnDevice)
        return;
    m_managed.forget(allocation);
    hostCall.now += callAllocatesInStream() ? 0 : costs::release;
}

void CardTimeline::instantiated(std::size_t nodes)
{
    hostCall.now += static_cast<Nanoseconds>(nodes) * costs::instantiateNode;
}

// The emulator waits before it runs a host function, but CUDA gives that to a thread of its own.
void CardTimeline::waitUntil(Moment moment)
{
    m_managed.watchHost();
    if (hostCall.is("cudaLaunchHostFunc") || hostCall.is("cudaStreamAddCallback") || hostCall.isGraphLaunch())
        return;
    m_schedule.noteWait(moment);
    hostCall.now = std::max(hostCall.now, moment.onClock + costs::reachHost);
}

// The host's clock is paused until the end, so that its own code takes no time.
void CardTimeline::beginEstimate(bool emptiesCaches)
{
    if (!m_totals)
        std::ignore = pauseHostClock();
    m_totals.emplace();
    assumeWarmedUp(true);
    if (emptiesCaches)
        estimates::emptyCaches();
    noteHostWrites();
    waitUntil(endOfAllWork());
    m_schedule.beginSpan();
    m_estimateStart = hostCall.now;
}

EstimatedTime CardTimeline::endEstimate()
{
    if (!m_totals)
        return {0, 0, 1, 1, nullptr, "an estimate that was never begun"};
    noteHostWrites();
    waitUntil(endOfAllWork());
    assumeWarmedUp(false);
    resumeHostClock(hostCall.now);
    return std::exchange(m_totals, std::nullopt)
        ->with(secondsIn(m_schedule.span()), secondsIn(hostCall.now - m_estimateStart));
}

std::uint32_t CardTimeline::beginRange(const char* name)
{
    const ApiCall ownWork;
    const std::uint32_t range = ++m_ranges;
    logActivity(tracer::Marker{hostCall.now, loggedName(name), range, tracer::thisThread()}, hostCall.now);
    saveLog(hostCall.now);
    return range;
}

void CardTimeline::endRange(std::uint32_t range)
{
    const ApiCall ownWork;
    logDetail(tracer::Marker{hostCall.now, 0, range, tracer::thisThread()});
    saveLog(hostCall.now);
}

void CardTimeline::beginStep()
{
    const ApiCall ownWork;
    m_stepStart = hostCall.now;
}

void CardTimeline::endStep(const char* series)
{
    const ApiCall ownWork;
    logDetail(tracer::Step{m_stepStart, hostCall.now, loggedName(series)});
    saveLog(hostCall.now);
}

} // namespace warpdesk_emu::timing
