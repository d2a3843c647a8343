// SPDX-License-Identifier: MIT
#pragma once

#include "checks/shadow.h"
#include "emu/debug_notes.h"

namespace warpdesk_emu::checks {

// What the assignment that each thread is in stores.
inline std::array<Store, mostThreadsPerBlock> storeOf{};

// These compare a kernel's access with the earlier ones to those bytes, then record it.
void checkRead(const Allocation& allocation, Span span, Stamp stamp);
void checkWrite(const Allocation& allocation, Span span, Stamp stamp);
// Checks a volatile read, before it counts as a look at a flag.
void checkVolatileRead(const Allocation& allocation, Span span, Stamp stamp);
// Records a write during a replay, which looks for no races.
void recordWrite(const Allocation& allocation, Span span, Stamp stamp);
// A hook comes before its write, so what depends on the value is judged here, after it.
void judgeLastWrite();
// Forgets the last write when checking ends, since it may not have been made yet.
void forgetLastWrite();
void allowVolatileWarning();

} // namespace warpdesk_emu::checks
