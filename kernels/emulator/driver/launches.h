// SPDX-License-Identifier: MIT
#pragma once

#include "driver/declarations.h"

namespace emucc {

// Turns each kernel<<<grid, block>>>(arguments) into a call. Throws SourceError.
void rewriteLaunches(Source& source);
// Makes a kernel's body a lambda, which the runtime calls once for each thread.
void wrapKernelBody(Source& source, const Declaration& kernel, const std::string& specifiers);
[[nodiscard]] bool opensLaunch(const Source& source, std::size_t index);

} // namespace emucc
