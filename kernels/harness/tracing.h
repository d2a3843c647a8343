// SPDX-License-Identifier: MIT
#pragma once

#include "harness/timer.h"

#include <string>

// What a bench program tells Warpdesk's tracer, when it runs under `warpdesk trace`.
namespace bench {

[[nodiscard]] bool isTraced();
// Does the work, and marks it in the Trace as one pass of that series.
void traceStep(const std::string& series, const Action& work);

} // namespace bench
