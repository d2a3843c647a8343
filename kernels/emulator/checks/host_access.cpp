// SPDX-License-Identifier: MIT
#include "checks/host_access.h"

#include "checks/budget.h"
#include "checks/pending_launches.h"
#include "checks/unwritten_results.h"
#include "checks/watched.h"
#include "runtime/api_call.h"
#include "runtime/findings.h"

#include <algorithm>

namespace warpdesk_emu::checks {
namespace {

// Allocations that the host may use freely until the device's next work, so that its loops over them need no lock.
struct Settled {
    std::array<Span, 8> spans;
    std::size_t next;
    std::uint64_t era;
};

thread_local Settled settled{};
std::atomic<std::uint64_t> era = 0;

void stopUnsynchronised(Use use, const Trace& queuedAt)
{
    const char* id = isRead(use) ? "read-before-sync" : "write-before-sync";
    if (!isIgnored(id))
        stop(onHost(id, {placeOf(queuedAt)}));
}

void checkAgainstKernels(const Allocation& allocation, Span span, Use use)
{
    const Shadow& shadow = *allocation.shadow;
    const auto check = [&](const StampArray& stamps, std::size_t cell) {
        if (const PastLaunch* launch = stamps ? pendingLaunchAt(stamps[cell].time()) : nullptr)
            stopUnsynchronised(use, launch->launchedAt);
    };
    const std::size_t offset = span.begin - allocation.span.begin;
    for (std::size_t cell = offset >> shadow.cellShift; cell <= (offset + span.bytes - 1) >> shadow.cellShift; ++cell) {
        check(shadow.writes, cell);
        if (!isRead(use))
            check(shadow.reads[0], cell);
    }
}

void checkAgainstCopies(std::vector<Transfer>& transfers, Span span, Use use)
{
    transfers.erase(std::remove_if(transfers.begin(), transfers.end(),
                        [](const Transfer& transfer) { return hostHasWaitedFor(transfer.ticket); }),
        transfers.end());
    for (const Transfer& transfer : transfers)
        if (transfer.overlaps(span) && (transfer.writes || !isRead(use)))
            stopUnsynchronised(use, transfer.queuedAt);
}

} // namespace

Allocation* findForHost(Span span)
{
    Allocation* allocation
        = memory().arena().contains(span.begin) ? memory().nearest(span.begin) : memory().find(span.begin);
    if (allocation == nullptr)
        return nullptr;
    if (allocation->isDeviceOnly())
        stop(onHost("device-pointer-on-host", {allocation->origin()}));
    if (allocation->isFreed)
        stop(onHost("host-use-after-free", {placeOf(allocation->freedAt)}));
    if (allocation->span.contains(span))
        return allocation;
    if (allocation->space == Space::Registered) // part of a larger array, perhaps
        return nullptr;
    stop(onHost("host-out-of-bounds",
        {std::to_string(span.bytes), allocation->offsetOf(span.begin), std::to_string(allocation->span.bytes),
            allocation->origin()}));
}

void checkHostAccess(Span span, Use use)
{
    if (const std::uint64_t now = era.load(std::memory_order_relaxed); settled.era != now)
        settled = {{}, 0, now};
    const bool mayBeUnwritten = watched.unwrittenResults.contains(span.begin);
    if (!mayBeUnwritten
        && std::any_of(settled.spans.begin(), settled.spans.end(), [&](Span each) { return each.contains(span); }))
        return;
    const DeviceLock lock;
    std::ignore = spendOnHost(workOfAccess);
    // A volatile access is how a host polls a running kernel, or signals to it.
    if (const Allocation* allocation = findForHost(span); allocation != nullptr && !isVolatile(use) && !isAtomic(use)) {
        Shadow& shadow = *allocation->shadow;
        const bool kernelsMayRun = std::max(shadow.lastWrite, shadow.lastRead) >= pendingSince();
        if (kernelsMayRun)
            checkAgainstKernels(*allocation, span, use);
        checkAgainstCopies(shadow.transfers, span, use);
        if (!kernelsMayRun && shadow.transfers.empty())
            settled.spans[settled.next++ % settled.spans.size()] = allocation->span;
    }
    if (mayBeUnwritten)
        checkResultIsWritten(span, use);
}

void unsettleHost()
{
    ++era;
}

} // namespace warpdesk_emu::checks
