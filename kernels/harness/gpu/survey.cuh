// SPDX-License-Identifier: MIT
#pragma once

#include "harness/device.h"

// What a run finds out about the card and its kernels, besides their times. See Gpu.
namespace bench {

void surveyCeilings();
void surveyOccupancy(const std::string& series, const void* kernel, LaunchShape shape);

} // namespace bench
