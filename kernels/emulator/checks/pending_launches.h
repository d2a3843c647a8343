// SPDX-License-Identifier: MIT
#pragma once

#include "checks/timeline.h"

// The checked launches that the host has not waited for. On a GPU they may still be running.
namespace warpdesk_emu::checks {

struct PastLaunch {
    Time start = 0;
    Ticket ticket;
    Trace launchedAt;
    std::size_t relative = 0; // a child has the ticket of the host's launch
    bool hasPublished = false;
};

// Its accesses run from now until the next one begins.
void rememberLaunch(Ticket ticket, const Trace& launchedAt);
[[nodiscard]] PastLaunch* latestLaunch();
// When the first of them began. Later than any access if there is none.
[[nodiscard]] Time pendingSince();
// Null if the host has waited for the launch that was running then.
[[nodiscard]] const PastLaunch* pendingLaunchAt(Time time);

} // namespace warpdesk_emu::checks
