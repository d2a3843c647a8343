// SPDX-License-Identifier: MIT
#pragma once

#include "driver_types.h"
#include "runtime/memory.h"

namespace warpdesk_emu {

// Frees what the program has passed, if that is the start of an allocation in either space.
cudaError_t release(void* pointer, Space space, Space otherSpace);

} // namespace warpdesk_emu
