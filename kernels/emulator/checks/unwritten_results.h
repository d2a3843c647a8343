// SPDX-License-Identifier: MIT
#pragma once

#include "checks/shadow.h"

// Copying memory that nothing wrote is no mistake: a border may be ignored, or the copy only timed. Reading it is.
namespace warpdesk_emu::checks {

void noteResultCopied(Span onHost, const Allocation& source, Address from);
void forgetResultsIn(Span onHost);
void checkResultIsWritten(Span span, Use use);

} // namespace warpdesk_emu::checks
