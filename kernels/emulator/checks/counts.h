// SPDX-License-Identifier: MIT
#pragma once

#include "runtime/checks.h"

// What a GPU's memory system would make of a kernel: 32-byte sectors for each warp's request to global memory, and
// passes over the 32 banks for each request to shared memory.
namespace warpdesk_emu::checks {

inline bool isCounting = false;

// If the environment asks for it. The totals are printed when the program ends.
void startCounting();
void countAccess(bool isShared, Span span, Use use, Site site);
// The warp's lanes have met, so no request of theirs is still being gathered.
void closeRequests(unsigned warp);
void closeAllRequests();

} // namespace warpdesk_emu::checks
