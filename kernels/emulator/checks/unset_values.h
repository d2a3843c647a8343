// SPDX-License-Identifier: MIT
#pragma once

#include "checks/replay.h"
#include "checks/shadow.h"

// Reads of local variables and shared memory that nothing wrote. Correct code makes them too, and throws the value
// away. So such a read gives zero, and replays with other values show whether a result depends on it.
namespace warpdesk_emu::checks {

// How many local variables of this block's threads are not yet wholly set.
inline thread_local std::size_t unsetLocalCount = 0;

void beginUnsetValues();
// Checks an access to the running thread's own stack.
void checkOwnAccess(Span span, Use use);
void readUnwrittenShared(const Allocation& allocation, Span span);
[[nodiscard]] bool blockHasReadUnwrittenShared();
// Whether the block has read an unset value for which it may have extra time. Few get it, and only once.
[[nodiscard]] bool deservesExtraTime();
// Before the program is stopped for a bad address, which such a value may have made.
void explainByUnsetValue();

// After the block.
void judgeUnsetValues(const Stretch& block);
void forgetHarmlessReads();

} // namespace warpdesk_emu::checks
