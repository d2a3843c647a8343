// SPDX-License-Identifier: MIT
#pragma once

#include "driver/source.h"

namespace emucc {

// g++ puts no hook before a struct is copied to a parameter, as in length(points[i]). This adds a read that the checks
// can see, where device code calls a function by name.
void noteValueArguments(Source& source, const std::vector<Range>& deviceCode);

} // namespace emucc
