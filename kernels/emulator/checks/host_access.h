// SPDX-License-Identifier: MIT
#pragma once

#include "runtime/checks.h"

namespace warpdesk_emu::checks {

// For a watched address.
void checkHostAccess(Span span, Use use);
// Stops the program unless the host may use all of these bytes. Null for its own memory.
Allocation* findForHost(Span span);
// Its accesses run from now until the next one begins.
void rememberLaunch(Ticket ticket, const Trace& launchedAt);

} // namespace warpdesk_emu::checks
