// SPDX-License-Identifier: MIT
#pragma once

#include "driver/source.h"

namespace emucc {

// Follows each call to CUDA or its libraries whose result nothing looks at with a Discarded, from cuda_runtime_api.h.
void noteDiscardedResults(Source& source);

} // namespace emucc
