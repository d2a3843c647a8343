// SPDX-License-Identifier: MIT
#pragma once

#include "runtime/trace.h"

// Even a hook that returns at once makes a tight loop several times slower. So while nothing is being checked, a call
// to one is taken out of the program's code. That is done on x86-64 and Arm; elsewhere the calls stay.
namespace warpdesk_emu::checks {

void retireHook(Site call);
void retireHookForGood(Site call);
void restoreHooks();
// For good, if the code there always reads this thread-local address, as it does for threadIdx.
void retireIfThreadLocal(Site call, Address address);

} // namespace warpdesk_emu::checks
