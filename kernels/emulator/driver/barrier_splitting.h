// SPDX-License-Identifier: MIT
#pragma once

#include "driver/build_type.h"

#include <optional>
#include <string>

// Switching fibers at each __syncthreads() costs far more than most kernels do between two of them. So in optimised
// code, a thread returns at a barrier, and is called again once the others have reached it. It finds its way back by
// skipping statements, and its variables are kept for it. See emu/phases.h.
//
// Only barriers that are statements of the kernel's own body are split. Any other wait still switches fibers.
namespace emucc {

// Takes a file that has been rewritten. It gives nothing if no kernel can be split. Types are not known here, so the
// result may fail to compile where the original would not; it never compiles to something that means anything else.
[[nodiscard]] std::optional<std::string> splitAtBarriers(const std::string& rewritten, Compiler compiler);

} // namespace emucc
