// SPDX-License-Identifier: MIT
#pragma once

#include "harness/gpu/cublas.cuh"

namespace transpose {

// NVIDIA's own library: out = 1 × transposed(in) + 0 × out, where the zero means that `out` is not read.
void launchCublas(Task task)
{
    using namespace bench::cublas;
    const float one = 1, zero = 0;
    const int side = static_cast<int>(task.side);
    const float* unread = task.out;
    call("cublasSgeam", Transposed, AsItIs, side, side, &one, task.in, side, &zero, unread, side, task.out, side);
}

} // namespace transpose
