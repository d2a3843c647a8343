// SPDX-License-Identifier: MIT
#pragma once

#include "runtime/checks.h"

namespace warpdesk_emu::checks {

// Checks an access by the host to a watched address.
void checkHostAccess(Span span, Use use);
// Stops the program unless the host may use all of these bytes. Null for its own memory.
Allocation* findForHost(Span span);
// After anything that changes what the host may do: a launch, a copy or a free.
void unsettleHost();

} // namespace warpdesk_emu::checks
