// SPDX-License-Identifier: MIT
// How a block's threads take turns.
#include "runtime/block_runner.h"

#include "runtime/api_call.h"
#include "runtime/checks.h"
#include "runtime/findings.h"

namespace warpdesk_emu {
namespace {

constexpr unsigned readsThatSuggestSpinning = 64;
constexpr std::uint64_t roundsInATurn = 16; // for a block that may be waiting for another of a cooperative launch

unsigned linearThreadIndex()
{
    return threadIdx.x + blockDim.x * (threadIdx.y + blockDim.y * threadIdx.z);
}

[[noreturn]] __attribute__((noinline)) void stopForLaneNotIn(Lanes mask)
{
    const InRuntime inRuntime;
    stop(inKernel("lane-not-in-mask", {hexadecimal(mask)}));
}

} // namespace

void BlockRunner::startFiber(Context& from)
{
    {
        const InRuntime inRuntime;
        m_newStack = m_stacks.take();
    }
    m_newContext = makeContext(pointerTo(m_newStack.begin), m_newStack.bytes, [] { activeRunner->runFiber(); });
    switchContext(from, m_newContext);
}

void BlockRunner::runFiber()
{
    const Span stack = m_newStack;
    for (;;) {
        if (m_live == 0 && !beginPhase(stack) && !beginBlock(stack))
            abandonGrid();
        if (threadsAreScheduled)
            startThread(stack);
        m_runThreads(m_batch->grid.kernel.arguments);
        if (!threadsAreScheduled) {
            m_live = 0;
            continue;
        }
        retireThread();
        // Threads that have waited go first, so that a kernel with only warp operations needs few fibers.
        if (m_live > 0 && (hasReady() || m_started == m_threadCount))
            leaveFiber();
    }
}

void BlockRunner::leaveFiberIfDone()
{
    if (hasReady()) {
        retireThread();
        leaveFiber();
    }
}

void BlockRunner::leaveFiber()
{
    {
        const InRuntime inRuntime;
        m_stacks.giveBack(m_stackOf[m_running]);
    }
    switchAway(m_discarded);
}

// The threads before this one have run to their ends.
void BlockRunner::ensureScheduling()
{
    if (!threadsAreScheduled) {
        beginScheduling(linearThreadIndex());
        startThread(stack());
    }
}

void BlockRunner::startThread(Span stack)
{
    const unsigned previous = m_running;
    m_running = m_order == Order::Forward ? m_started++ : m_threadOrder[m_started++];
    // A block that has spent its budget goes on in the fast twin. A warp stays in one, since lanes meet by their place.
    if (!checks::isChecking && m_running / lanesPerWarp != previous / lanesPerWarp)
        m_runThreads = m_batch->grid.kernel.runThreads;
    Thread& thread = m_threads[m_running];
    m_stackOf[m_running] = stack;
    thread.readsInARow = 0;
    threadIdx = thread.index;
    uint3 next = thread.index;
    advance(next, blockDim);
    if (m_started < m_threadCount && m_order == Order::Forward)
        m_threads[m_started].index = next;
}

// A thread that has returned counts as having arrived, wherever the others wait.
void BlockRunner::retireThread()
{
    if (checks::isChecking)
        checks::threadPauses();
    if (m_spinRounds > 0)
        noteSpinning(false);
    --m_live;
    const unsigned warp = m_running / lanesPerWarp;
    releaseMet(warp, m_warps[warp].exit(m_running % lanesPerWarp));
    if (m_live > 0 && m_arrivedCount == m_live)
        openBarrier();
}

inline void BlockRunner::resumeNext(Context& from)
{
    const unsigned place = m_readyBegin++;
    const Thread& thread = m_threads[m_running = m_ready[place % mostThreadsPerBlock]];
    // The stacks' tops do not all fit the first-level cache.
    const auto* const soon = static_cast<const char*>(m_threads[m_ready[(place + 3) % mostThreadsPerBlock]].context);
    __builtin_prefetch(soon);
    __builtin_prefetch(soon + 64);
    threadIdx = thread.index;
    switchContext(from, thread.context);
}

inline void BlockRunner::switchAway(Context& from)
{
    if (hasReady())
        resumeNext(from);
    else
        switchAwaySlowly(from);
}

void BlockRunner::switchAwaySlowly(Context& from)
{
    if (m_started < m_threadCount)
        return startFiber(from);
    stepWarps();
    resumeNext(from);
}

inline BlockRunner::Thread& BlockRunner::arrive(Site site)
{
    const unsigned running = m_running;
    m_arrived[m_arrivedCount++] = static_cast<std::uint16_t>(running);
    m_threads[running].waitsAt = site;
    return m_threads[running];
}

inline void BlockRunner::waitAtBarrier(Site site)
{
    // With another thread ready, this one is not the last to arrive, and the block is being scheduled.
    if (!hasReady() || (checks::isChecking && (checks::latestAccess != Site{} || site != m_barrier)))
        return arriveSlowly(site);
    resumeNext(arrive(site).context);
}

void BlockRunner::arriveSlowly(Site site)
{
    ensureScheduling();
    arrive(site);
    if (checks::isChecking
        && checks::areOn) { // an optimiser may copy a barrier, so only unoptimised code can be judged
        checks::threadPauses();
        m_barrier = m_threads[m_arrived[0]].waitsAt;
        if (site != m_barrier)
            reportDivergence(m_arrived[0]);
    }
    if (m_arrivedCount == m_live)
        openBarrier();
    switchAway(m_threads[m_running].context);
}

int BlockRunner::voteAtBarrier(bool predicate, Site site)
{
    ensureScheduling();
    m_ayes += predicate ? 1 : 0;
    waitAtBarrier(site);
    return m_ayesAtLastBarrier;
}

// Everyone has arrived, so nobody is ready, and the two queues can change places.
void BlockRunner::openBarrier()
{
    if (phase.hasNext) // the others have ended their phase at a barrier
        refuse("threads of one block that wait at different barriers");
    std::swap(m_ready, m_arrived);
    m_barrier = {};
    m_readyBegin = 0;
    m_readyEnd = std::exchange(m_arrivedCount, 0);
    m_ayesAtLastBarrier = std::exchange(m_ayes, 0);
    if (m_spinRounds > 0)
        noteSpinning(false);
    if (checks::isChecking)
        checks::barrierOpens(m_threads[m_ready[0]].waitsAt, m_threads[m_ready[0]].index, m_readyEnd);
    if (m_gridBarrier != Site{})
        waitForGrid();
}

void BlockRunner::waitForLanes(
    WarpOperation operation, Lanes mask, unsigned long long value, unsigned sourceLane, Site site)
{
    ensureScheduling();
    const unsigned warp = m_running / lanesPerWarp;
    const unsigned lane = m_running % lanesPerWarp;
    if (checks::isChecking)
        checks::threadPauses();
    if ((mask >> lane & 1U) == 0)
        stopForLaneNotIn(mask);
    m_threads[m_running].waitsAt = site;
    if (const Lanes met = m_warps[warp].meet(lane, operation, mask, value, sourceLane); met != 0)
        releaseMet(warp, met);
    switchAway(m_threads[m_running].context);
}

void BlockRunner::pause(Pause reason, Site site, Address frame)
{
    ensureScheduling();
    if (checks::isChecking)
        checks::threadPauses();
    Thread& thread = m_threads[m_running];
    thread.waitsAt = site;
    thread.readsInARow = reason == Pause::ToWrite ? 0 : thread.readsInARow + (reason == Pause::ToRead ? 1 : 0);
    const bool isSpinning
        = reason == Pause::ToSpin || (reason == Pause::ToRead && thread.readsInARow > readsThatSuggestSpinning);
    const std::size_t depth = stack().end() - frame;
    m_warps[m_running / lanesPerWarp].pause(m_running % lanesPerWarp, {depth, site}, isSpinning);
    switchAway(thread.context);
}

void BlockRunner::release(unsigned warp, Lanes lanes)
{
    const auto makeReady = [&](unsigned lane) {
        m_ready[m_readyEnd++ % mostThreadsPerBlock] = static_cast<std::uint16_t>(warp * lanesPerWarp + lane);
    };
    if (m_order == Order::Forward)
        return forEachLane(lanes, makeReady);
    for (const unsigned lane : m_laneOrder)
        if ((lanes >> lane & 1U) != 0)
            makeReady(lane);
}

void BlockRunner::releaseMet(unsigned warp, Lanes lanes)
{
    if (lanes == 0)
        return;
    release(warp, lanes);
    if (checks::isChecking)
        checks::warpMeets(warp, lanes, lanes == m_warps[warp].live());
}

// Nothing can run, so every warp's paused lanes take one step.
void BlockRunner::stepWarps()
{
    bool isAllSpinning = true;
    for (unsigned turn = 0; turn < warpCount(); ++turn) {
        const unsigned warp = m_order == Order::Forward ? turn : m_warpOrder[turn];
        isAllSpinning &= m_warps[warp].steppers() == 0;
        release(warp, m_warps[warp].step());
    }
    if (!hasReady())
        reportDeadlock();
    if (checks::isChecking)
        checks::warpsStep();
    noteSpinning(isAllSpinning);
    if (isAllSpinning && m_spinRounds % roundsInATurn == 0 && isCooperative())
        suspend();
}

void BlockRunner::abandonThread()
{
    ensureScheduling();
    retireThread();
    if (m_live > 0)
        switchAway(m_discarded);
    abandonGrid();
}

void BlockRunner::abandonGrid()
{
    switchContext(m_discarded, m_caller);
    __builtin_unreachable();
}

// What kernels call. They are here so that each ends in a jump straight to the next thread.

// Apart, since it needs a frame. waitAtBarrier() jumps here, so the two have the same caller.
__attribute__((noinline)) static void waitAtBarrierNearLibrary()
{
    runner().waitAtBarrier(WARPDESK_EMU_OWN_CALLER);
}

void waitAtBarrier()
{
    if (hasLibraryCode || activeRunner == nullptr)
        return waitAtBarrierNearLibrary();
    activeRunner->waitAtBarrier(WARPDESK_EMU_CALLER);
}

int voteAtBarrier(bool predicate)
{
    return runner().voteAtBarrier(predicate, WARPDESK_EMU_OWN_CALLER);
}

void waitForLanes(WarpOperation operation, unsigned mask, unsigned long long value, unsigned sourceLane)
{
    runner().waitForLanes({operation, mask, value, sourceLane}, WARPDESK_EMU_OWN_CALLER);
}

unsigned converge()
{
    runner().pause(Pause::ToConverge, WARPDESK_EMU_CALLER);
    return static_cast<unsigned>(warpResult());
}

unsigned long long warpResult()
{
    return activeRunner->warpResult();
}

void yieldThread()
{
    runner().pause(Pause::ToSpin, WARPDESK_EMU_CALLER);
}

void leaveFiberIfDone()
{
    activeRunner->leaveFiberIfDone();
}

unsigned laneIndex()
{
    return linearThreadIndex() % lanesPerWarp;
}

} // namespace warpdesk_emu
