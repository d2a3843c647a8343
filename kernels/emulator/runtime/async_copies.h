// SPDX-License-Identifier: MIT
#pragma once

#include "runtime/span.h"

// What the checks need of emu/async_copies.h. Only a block that is being checked keeps track of its copies.
namespace warpdesk_emu {

// Set before the block's first such copy touches memory.
inline bool blockCopiesAsync = false;

// For an access to shared memory by the running thread.
void checkAgainstCopiesInFlight(Span span);
void forgetCopiesInFlight();

} // namespace warpdesk_emu
