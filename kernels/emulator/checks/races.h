// SPDX-License-Identifier: MIT
#pragma once

#include "checks/shadow.h"

namespace warpdesk_emu::checks {

// Compares a kernel's access with the earlier ones to those bytes, then records it.
void checkForRaces(const Allocation& allocation, Span span, Stamp stamp);
// A hook comes before its write, so a race that is harmless if the value stays the same is judged here, after it.
void judgeLastWrite();
void allowVolatileWarning();

} // namespace warpdesk_emu::checks
