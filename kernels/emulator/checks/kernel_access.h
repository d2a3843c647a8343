// SPDX-License-Identifier: MIT
#pragma once

#include "runtime/checks.h"

namespace warpdesk_emu::checks {

// threadIdx and its kind, in the thread that is running the block.
inline Span threadLocals;

void beginKernelAccesses(const Kernel& kernel);
// Checks a kernel's access to an address that is not the thread's own.
void checkKernelAccess(Span span, Use use, Site site);
// Stops the program for a kernel's access to an address in no live allocation.
[[noreturn]] void stopStrayKernelAccess(Span span, const Allocation* lastUsedThere = nullptr);
// Once an allocation is gone.
void forgetRecentAllocations();

} // namespace warpdesk_emu::checks
