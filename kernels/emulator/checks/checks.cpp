// SPDX-License-Identifier: MIT
#include "runtime/checks.h"

#include "checks/counts.h"
#include "checks/host_access.h"
#include "checks/kernel_access.h"
#include "checks/protection.h"
#include "checks/races.h"
#include "checks/skipped_barriers.h"
#include "checks/watched.h"
#include "runtime/api_call.h"
#include "runtime/block_runner.h"
#include "runtime/findings.h"
#include "runtime/platform.h"

#include <cstring>

// EmuDebug: passes what the runtime tells it to the checks that need it.
namespace warpdesk_emu::checks {
namespace {

// threadIdx and its kind, in the thread that is running the launch.
Span threadLocals;

// A kernel's own variables arrive from within it, while its launch holds the lock.
Allocation& allocateShared(std::size_t bytes, Space space, const char* name)
{
    const InRuntime inRuntime;
    const std::optional<DeviceLock> lock = isOnDevice ? std::nullopt : std::optional<DeviceLock>(std::in_place);
    Allocation* allocation = memory().allocate(bytes, space, name);
    if (allocation == nullptr)
        stop({"no-room-for-checks"});
    return *allocation;
}

Allocation& dynamicShared()
{
    static Allocation& buffer = allocateShared(mostSharedBytes, Space::DynamicShared, "extern __shared__");
    return buffer;
}

} // namespace

const bool areOn = true;

void access(Span span, Use use, Site site)
{
    if (isInRuntime)
        return;
    if (!isOnDevice) {
        if (watched.contains(span.begin))
            checkHostAccess(span, use);
    } else if (!threadLocals.contains(span.begin) && !activeRunner->stack().contains(span.begin)) {
        checkKernelAccess(span, use, site);
    }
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
    const Allocation* allocation = memory().findLive(pointerTo(address));
    if (allocation == nullptr)
        stopStrayKernelAccess(span);
    return openForDevice(*allocation, allocation->span);
}

void allocated(Allocation& allocation)
{
    const bool startsUnwritten = allocation.space == Space::Device;
    allocation.shadow = std::make_shared<Shadow>(allocation.span.bytes, !startsUnwritten);
    if (allocation.name == nullptr)
        allocation.madeAt = Trace::here();
    if (startsUnwritten)
        std::memset(pointerTo(allocation.span.begin), poison, allocation.span.bytes);
    if (startsUnwritten && allocation.pages.bytes > 0)
        platform::protect(allocation.pages, platform::Pages::Closed);

    if (allocation.pages.bytes > 0)
        watched.arena.include(memory().arena());
    else if (allocation.isVariable())
        watched.variables.include(allocation.span);
    else if (allocation.space == Space::Registered)
        watched.registered.include(allocation.span);
}

void* dynamicSharedMemory()
{
    return pointerTo(dynamicShared().span.begin);
}

void beginLaunch(const Kernel& kernel, const Launch& launch, Ticket ticket, const Trace& launchedAt)
{
    static thread_local const Span ownThreadLocals = platform::threadLocalPart();
    threadLocals = ownThreadLocals;
    dynamicShared().span.bytes = launch.sharedBytes;
    timeline.beginLaunch();
    rememberLaunch(ticket, launchedAt);
    beginKernelAccesses(kernel);
    allowVolatileWarning();
    startCounting();
}

void endLaunch()
{
    judgeLastWrite();
    stopIfProblemHeld();
    closeDeviceMemory();
}

void beginBlock()
{
    const InRuntime inRuntime;
    timeline.beginBlock();
}

void endBlock()
{
    const InRuntime inRuntime;
    warnOfSkippedBarrier();
    warnOfUnwrittenShared();
    if (isCounting)
        closeAllRequests();
}

void threadPauses()
{
    const InRuntime inRuntime;
    latestAccess = {};
    judgeLastWrite();
}

void barrierOpens(Site barrier, uint3 waiter)
{
    const InRuntime inRuntime;
    noteOpenedBarrier(barrier, waiter);
    timeline.openBarrier();
    if (isCounting)
        closeAllRequests();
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
    const InRuntime inRuntime;
    timeline.publish(runner().thread() / lanesPerWarp);
}

void acquire()
{
    timeline.acquire(runner().thread() / lanesPerWarp);
}

} // namespace warpdesk_emu::checks

void* warpdesk_emu::placeSharedVariable(size_t bytes, const char* name)
{
    return pointerTo(checks::allocateShared(bytes, Space::Shared, name).span.begin);
}
