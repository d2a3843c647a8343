// SPDX-License-Identifier: MIT
#include "checks/host_access.h"

#include "checks/budget.h"
#include "checks/unwritten_results.h"
#include "checks/watched.h"
#include "runtime/api_call.h"
#include "runtime/findings.h"
#include "runtime/lasting.h"

#include <algorithm>
#include <deque>

namespace warpdesk_emu::checks {
namespace {

struct PastLaunch {
    Time start = 0;
    Ticket ticket;
    Trace launchedAt;
};

// From the first that the host has not waited for.
std::deque<PastLaunch>& pendingLaunches()
{
    auto& launches = lasting<std::deque<PastLaunch>>();
    while (!launches.empty() && hostHasWaitedFor(launches.front().ticket))
        launches.pop_front();
    return launches;
}

void stopUnsynchronised(Use use, const Trace& queuedAt)
{
    const char* id = isRead(use) ? "read-before-sync" : "write-before-sync";
    if (!isIgnored(id))
        stop(onHost(id, {placeOf(queuedAt)}));
}

void checkAgainstKernels(const Allocation& allocation, Span span, Use use)
{
    const Shadow& shadow = *allocation.shadow;
    const std::deque<PastLaunch>& launches = pendingLaunches();
    if (launches.empty() || std::max(shadow.lastWrite, shadow.lastRead) < launches.front().start)
        return;
    const auto check = [&](const SparseArray<Stamp>& stamps, std::size_t cell) {
        const Time time = stamps ? stamps[cell].time() : 0;
        const auto after = std::partition_point(
            launches.begin(), launches.end(), [time](const PastLaunch& launch) { return launch.start <= time; });
        if (after != launches.begin() && !hostHasWaitedFor(std::prev(after)->ticket))
            stopUnsynchronised(use, std::prev(after)->launchedAt);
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
        if (transfer.span.overlaps(span) && (transfer.writes || !isRead(use)))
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
    const DeviceLock lock;
    std::ignore = spendOnHost(workOfAccess);
    // A volatile access is how a host polls a running kernel, or signals to it.
    if (const Allocation* allocation = findForHost(span); allocation != nullptr && !isVolatile(use) && !isAtomic(use)) {
        checkAgainstKernels(*allocation, span, use);
        checkAgainstCopies(allocation->shadow->transfers, span, use);
    }
    if (watched.unwrittenResults.contains(span.begin))
        checkResultIsWritten(span, use);
}

void rememberLaunch(Ticket ticket, const Trace& launchedAt)
{
    pendingLaunches().push_back({timeline.launchStart(), ticket, launchedAt});
}

} // namespace warpdesk_emu::checks
