// SPDX-License-Identifier: MIT
#pragma once

#include "driver/source.h"

// nvcc compiles a file twice, and defines __CUDA_ARCH__ only for the device. The emulator preprocesses it both ways,
// and takes each function from the side that it runs on.
namespace emucc {

// Whether any file that went into this names the macro, or one of nv/target's that depend on it.
[[nodiscard]] bool mentionsCudaArch(const Source& source);
// A __host__ __device__ function that differs gets both bodies. Throws SourceError.
[[nodiscard]] std::string mergePasses(const Source& host, const Source& device);

} // namespace emucc
