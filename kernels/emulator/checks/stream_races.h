// SPDX-License-Identifier: MIT
#pragma once

#include "checks/pending_launches.h"
#include "checks/shadow.h"

// Work in two streams may run at the same time, unless an event, the default stream or the host puts it in order.
namespace warpdesk_emu::checks {

// When the first launch began that may overlap the running one. Its own start, if there is none.
inline Time overlapsSince = 0;
void beginOverlaps();
// Null if the launch that was running then must have ended before the latest work begins.
[[nodiscard]] const PastLaunch* overlappingLaunchAt(Time time);
// Whether the running launch is a child, and that one descends from the same launch of the host's.
[[nodiscard]] bool isRelative(const PastLaunch& launch);

[[noreturn]] void stopForStreams(const Allocation& allocation, const Trace& otherWork, const std::string& place);
// Keeps in its shadow the copies that the running kernel may overlap.
void findOverlappingCopies(const Allocation& allocation);
void checkAgainstOverlappingCopies(const Allocation& allocation, Span span, Use use);
// Checks the copy that was queued last for races with other streams.
void checkCopyAgainstStreams(const Copy& copy);

} // namespace warpdesk_emu::checks
