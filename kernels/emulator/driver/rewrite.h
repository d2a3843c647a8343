// SPDX-License-Identifier: MIT
#pragma once

#include "driver/build_type.h"
#include "driver/source.h"

namespace emucc {

struct Rewritten {
    std::string text;
    bool deviceCodeUsesVolatile = false; // and so may count on a warp's lanes running in step
};

[[nodiscard]] bool hasDeviceCode(const Source& source);
// Turns preprocessed CUDA into C++. For EmuChecked, that is the fast twin. Throws SourceError.
[[nodiscard]] Rewritten rewrite(Source& source, BuildType type, Compiler compiler = Compiler::Gcc);
// Rewrites a file that nvcc would hand straight to the host compiler.
[[nodiscard]] Rewritten rewriteHostCode(Source& source);

} // namespace emucc
