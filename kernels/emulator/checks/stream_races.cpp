// SPDX-License-Identifier: MIT
#include "checks/stream_races.h"

#include "checks/budget.h"
#include "runtime/child_launches.h"
#include "runtime/findings.h"
#include "runtime/stream_work.h"

#include <algorithm>

namespace warpdesk_emu::checks {
namespace {

bool hasOverlaps = false;

// Successive look-ups are mostly for one launch.
struct Known {
    Time from = 0;
    Time to = 0;
    const PastLaunch* launch = nullptr;
} known;

// A parent overlaps its child only from that child's launch.
Time overlapsFrom(const PastLaunch& launch)
{
    if (isRelative(launch))
        return std::max(launch.start, relativeOverlapsFrom(launch.relative));
    return hasOverlaps && !endsBeforeLatestWork(launch.ticket) ? launch.start : UINT64_MAX;
}

void checkRowAgainstKernels(const Allocation& allocation, Span row, bool writes)
{
    const Shadow& shadow = *allocation.shadow;
    const Time since = pendingSince();
    const std::size_t offset = row.begin - allocation.span.begin;
    for (const StampArray* stamps : {&shadow.writes, &shadow.reads[0], &shadow.reads[1]}) {
        const bool areWrites = stamps == &shadow.writes;
        if (!*stamps || (!areWrites && !writes) || (areWrites ? shadow.lastWrite : shadow.lastRead) < since)
            continue;
        const std::size_t wordBytes = std::size_t{1} << shadow.cellShift;
        for (std::size_t cell = offset / wordBytes; cell <= (offset + row.bytes - 1) / wordBytes; ++cell) {
            const Stamp stamp = (*stamps)[cell];
            if (stamp.time() < since || isVolatile(stamp.use()))
                continue;
            if (const PastLaunch* launch = overlappingLaunchAt(stamp.time()))
                stopForStreams(allocation, launch->launchedAt, placeOf(traceOfWork()));
        }
    }
}

void checkSide(const Copy& copy, const CopySide& side, bool writes)
{
    if (side.allocation == nullptr)
        return;
    findOverlappingCopies(*side.allocation);
    copy.forEachRow(side, side, [&](Span row, Address) {
        checkAgainstOverlappingCopies(*side.allocation, row, writes ? Use::Write : Use::Read);
        checkRowAgainstKernels(*side.allocation, row, writes);
    });
}

} // namespace

void beginOverlaps()
{
    known = {};
    hasOverlaps = latestWorkMayOverlap() && !isIgnored("stream-race");
    overlapsSince = hasOverlaps || runningRelative() > 0 ? std::min(pendingSince(), timeline.launchStart())
                                                         : timeline.launchStart();
}

const PastLaunch* overlappingLaunchAt(Time time)
{
    if (time < known.from || time > known.to) {
        const PastLaunch* launch = pendingLaunchAt(time);
        const Time from = launch != nullptr ? overlapsFrom(*launch) : time;
        if (time >= from)
            known = {from, time, launch};
        else
            known = {launch->start, time, nullptr};
    }
    return known.launch;
}

bool isRelative(const PastLaunch& launch)
{
    return runningRelative() > 0 && launch.ticket.serial == latestLaunch()->ticket.serial;
}

void stopForStreams(const Allocation& allocation, const Trace& otherWork, const std::string& place)
{
    holdProblem(std::nullopt); // the race explains a read that came too early
    stop({"stream-race", {place, placeOf(otherWork), allocation.origin()}});
}

void findOverlappingCopies(const Allocation& allocation)
{
    Shadow& shadow = *allocation.shadow;
    shadow.overlapping.clear();
    if (hasOverlaps)
        std::copy_if(shadow.transfers.begin(), shadow.transfers.end(), std::back_inserter(shadow.overlapping),
            [](const Transfer& transfer) { return !endsBeforeLatestWork(transfer.ticket); });
}

void checkAgainstOverlappingCopies(const Allocation& allocation, Span span, Use use)
{
    for (const Transfer& transfer : allocation.shadow->overlapping)
        if (transfer.overlaps(span) && (transfer.writes || !isRead(use)) && !isVolatile(use))
            stopForStreams(allocation, transfer.queuedAt, placeOf(isOnDevice ? Trace::here() : traceOfWork()));
}

void checkCopyAgainstStreams(const Copy& copy)
{
    if (budget() == Budget::None)
        return;
    beginOverlaps();
    if (!hasOverlaps)
        return;
    checkSide(copy, copy.to, true);
    if (copy.from)
        checkSide(copy, *copy.from, false);
}

} // namespace warpdesk_emu::checks
