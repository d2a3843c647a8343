// SPDX-License-Identifier: MIT
#pragma once

#include "harness/trial.h"

namespace sustained_load {

// Keeps the GPU busy for about a second, and reports its rate.
void loadForASecond(const bench::Trial& trial);

} // namespace sustained_load
