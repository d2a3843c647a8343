// SPDX-License-Identifier: MIT
#include "checks/pending_launches.h"

#include "runtime/child_launches.h"
#include "runtime/lasting.h"
#include "runtime/stream_work.h"

#include <algorithm>
#include <deque>

namespace warpdesk_emu::checks {
namespace {

std::deque<PastLaunch>& launches()
{
    return lasting<std::deque<PastLaunch>>();
}

void dropThoseWaitedFor()
{
    while (!launches().empty() && hostHasWaitedFor(launches().front().ticket))
        launches().pop_front();
}

} // namespace

void rememberLaunch(Ticket ticket, const Trace& launchedAt)
{
    dropThoseWaitedFor();
    launches().push_back({timeline.launchStart(), ticket, traceOfWork(launchedAt), runningRelative()});
}

PastLaunch* latestLaunch()
{
    return launches().empty() ? nullptr : &launches().back();
}

Time pendingSince()
{
    dropThoseWaitedFor();
    return launches().empty() ? timeline.now() + 1 : launches().front().start;
}

const PastLaunch* pendingLaunchAt(Time time)
{
    const auto after = std::partition_point(
        launches().begin(), launches().end(), [time](const PastLaunch& launch) { return launch.start <= time; });
    return after == launches().begin() || hostHasWaitedFor(std::prev(after)->ticket) ? nullptr : &*std::prev(after);
}

} // namespace warpdesk_emu::checks
