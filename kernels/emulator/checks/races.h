// SPDX-License-Identifier: MIT
#pragma once

#include "checks/recent_accesses.h"
#include "emu/debug_notes.h"

namespace warpdesk_emu::checks {

// What the assignment that each thread is in stores.
inline std::array<Store, mostThreadsPerBlock> storeOf{};

// Accesses to the allocation from before this time cannot race with the running block's.
[[nodiscard]] Time racesSince(const Allocation& allocation);
// These compare a kernel's access with the earlier ones to those bytes, then record it.
void checkRead(const Allocation& allocation, Span span, Stamp stamp);
void checkWrite(const Allocation& allocation, Span span, Stamp stamp);
// Checks a volatile read, before it counts as a look at a flag.
void checkVolatileRead(const Allocation& allocation, Span span, Stamp stamp);
// Records a write during a replay, which looks for no races.
void recordWrite(const Allocation& allocation, Span span, Stamp stamp);
void judgeLastWriteFully();
// A hook comes before its write, so what depends on the value is judged here, after it.
inline void judgeLastWrite()
{
    if (lastWrite.allocation != nullptr && (lastWrite.hasRaces || Contents::of(lastWrite.span) == lastWrite.before))
        judgeLastWriteFully();
    lastWrite.allocation = nullptr;
}
// Forgets the last write when checking ends, since it may not have been made yet.
void forgetLastWrite();
void allowVolatileWarning();

} // namespace warpdesk_emu::checks
