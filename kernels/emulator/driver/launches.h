// SPDX-License-Identifier: MIT
#pragma once

#include "driver/build_type.h"
#include "driver/declarations.h"

namespace emucc {

// Turns each kernel<<<grid, block>>>(arguments) into a call. Throws SourceError.
void rewriteLaunches(Source& source);

struct KernelStyle {
    BuildType type;
    Compiler compiler;
    std::string attribute; // for each lambda
    bool keepsWarpsInStep;
    bool mayBeChild; // the file has launches in its device code
};

// Makes each kernel's body a lambda, which the runtime calls once for each thread.
void wrapKernelBodies(Source& source, const std::vector<Declaration>& kernels, const KernelStyle& style);
[[nodiscard]] bool opensLaunch(const Source& source, std::size_t index);

} // namespace emucc
