// SPDX-License-Identifier: MIT
#include "runtime/checks.h"

#include "checks/budget.h"
#include "checks/counts.h"
#include "checks/doubts.h"
#include "checks/host_access.h"
#include "checks/kernel_access.h"
#include "checks/member_races.h"
#include "checks/protection.h"
#include "checks/races.h"
#include "checks/recording.h"
#include "checks/retired_hooks.h"
#include "checks/shortcuts.h"
#include "checks/skipped_barriers.h"
#include "checks/unset_values.h"
#include "checks/watched.h"
#include "checks/worker_lock.h"
#include "runtime/api_call.h"
#include "runtime/async_copies.h"
#include "runtime/block_runner.h"
#include "runtime/platform.h"

// Passes what the runtime tells it to the checks that need it.
namespace warpdesk_emu::checks {
namespace {

void accessInKernel(Span span, Use use, Site site)
{
    if (threadLocals.contains(span.begin) || activeRunner->stack().contains(span.begin)) {
        if (unsetLocalCount > 0)
            checkOwnAccess(span, use);
        spend(workOfOwnAccess);
    } else {
        checkKernelAccess(span, use, site);
        spend(workOfAccess);
    }
}

thread_local Timeline::Turns ownTurns;

void beginTurn()
{
    static thread_local const Span ownThreadLocals = platform::threadLocalPart();
    threadLocals = ownThreadLocals;
    closeShortcuts();
    recentReads.clear();
    storeOf = {};
    forgetCopiesInFlight();
    noteBarrierInJournal();
}

} // namespace

const bool areOn = true;

void access(Span span, Use use, Site site)
{
    if (isInRuntime)
        return;
    if (isChecking)
        accessInKernel(span, use, site);
    else if (!isOnDevice && watched.contains(span.begin))
        checkHostAccess(span, use);
}

void hookedAccess(Span span, Use use, Site site)
{
    if (isChecking && !isInRuntime && threadLocals.contains(span.begin)) {
        retireIfThreadLocal(site, span.begin);
        return spend(workOfOwnAccess);
    }
    access(span, use, site);
    if (!isChecking && !isInRuntime && (isOnDevice || !spendOnHost(1)))
        retireHook(site);
}

bool explainBadAccess(Address address)
{
    const Span span{address, 1};
    if (!isOnDevice) {
        if (watched.arena.contains(address))
            findForHost(span);
        return false;
    }
    if (runner().hasOverflowedAt(address))
        return false;
    const WorkerLock lock;
    const Allocation* allocation = memory().findLive(pointerTo(address));
    if (allocation == nullptr)
        stopStrayKernelAccess(span);
    return openForDevice(*allocation, allocation->span);
}

void allocated(Allocation& allocation)
{
    const bool startsUnwritten = allocation.space == Space::Device;
    allocation.shadow = std::make_shared<Shadow>(allocation.span.bytes, !startsUnwritten);
    if (allocation.name == nullptr && (isChecking || !isOnDevice))
        allocation.madeAt = Trace::here();
    if (startsUnwritten)
        fillWithPoison({allocation.span.begin,
            allocation.pages.bytes > 0 ? roundUp(allocation.span.bytes, poison.size()) : allocation.span.bytes});
    if (allocation.pages.bytes > 0 && !isOnDevice)
        protectNew(allocation);
    if (!allocation.isDeviceOnly() && allocation.space != Space::ConstVariable) {
        watched.hostSharesMemory = true;
        allowHostAccesses(allocation.span.bytes / 2); // enough to fill it and read it back
    }

    if (allocation.pages.bytes > 0)
        watched.arena.include(memory().arena());
    else if (allocation.isVariable())
        watched.variables.include(allocation.span);
    else if (allocation.space == Space::Registered)
        watched.registered.include(allocation.span);
}

void released()
{
    unsettleHost();
}

void beginBlock(std::uint64_t block)
{
    const InRuntime inRuntime;
    timeline.beginBlock(block);
    ownTurns = {timeline.now(), timeline.now()};
    beginTurn();
    beginUnsetValues();
}

bool endTurn()
{
    judgeLastWrite();
    if (isReplaying)
        forgetSkippedBarrier();
    else
        warnOfSkippedBarrier();
    if (isCounting)
        closeAllRequests();
    return workLeft >= 0;
}

void resumeBlock(std::uint64_t block)
{
    timeline.resumeBlock(block, ownTurns);
    beginTurn();
}

void gridBarrierOpens()
{
    timeline.openGridBarrier();
    noteGridBarrierInJournal();
}

void threadPauses()
{
    const InRuntime inRuntime;
    latestAccess = {};
    if (isReplaying) {
        restoreAlteredRead();
        restoreMembers();
    }
    if (isRecording)
        recordWrittenValue();
    judgeLastWrite();
    spend(workOfPause);
}

void barrierOpens(Site barrier, uint3 waiter, unsigned waiters)
{
    const InRuntime inRuntime;
    if (isRecording)
        recordOpenedBarrier();
    noteOpenedBarrier(barrier, waiter);
    timeline.openBarrier();
    recentReads.clear();
    noteBarrierInJournal();
    if (isCounting)
        closeAllRequests();
    spend(workOfBarrier * waiters);
}

void warpMeets(unsigned warp, unsigned lanes, bool isWholeWarp)
{
    const InRuntime inRuntime;
    timeline.meet(warp, lanes, isWholeWarp);
    if (isCounting && isWholeWarp)
        closeRequests(warp);
}

void warpsStep()
{
    timeline.step();
}

void fence()
{
    timeline.fence(runner().thread());
}

void arriveAtTile()
{
    const InRuntime inRuntime;
    fence();
    timeline.publish(runner().thread());
}

void leaveTile()
{
    timeline.acquire(runner().thread(), false);
}

} // namespace warpdesk_emu::checks

// The compiler calls this for each straight run of instructions in unoptimised code.
extern "C" void __sanitizer_cov_trace_pc() // NOLINT(readability-identifier-naming)
{
    using namespace warpdesk_emu::checks;
    if (warpdesk_emu::isInRuntime)
        return;
    if (isChecking && isRecording)
        recordCode(WARPDESK_EMU_CALLER, *static_cast<const void* const*>(__builtin_frame_address(0)));
    else if (!hasBudget && !isRecordingWanted()) // to put it back could overwrite a debugger's breakpoint
        retireHookForGood(WARPDESK_EMU_CALLER);
    else if (isChecking && countsInstructions)
        spend(1);
    else
        retireHook(WARPDESK_EMU_CALLER);
}
