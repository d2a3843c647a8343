// SPDX-License-Identifier: MIT
#pragma once

#include "harness/trial.h"

namespace timing {

void measureStopwatches(bench::Trial& trial);
void measureLaunches(bench::Trial& trial);
// Destroys the CUDA context, so nothing may hold a GPU resource across it.
void measureColdCall(bench::Trial& trial);

} // namespace timing
