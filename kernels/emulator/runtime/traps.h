// SPDX-License-Identifier: MIT
#pragma once

namespace warpdesk_emu {

// From now on, a crash in a kernel becomes a Finding or a CUDA error. The checks explain the host's too.
void catchKernelTraps();

} // namespace warpdesk_emu
