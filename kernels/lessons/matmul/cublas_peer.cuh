// SPDX-License-Identifier: MIT
#pragma once

#include "harness/gpu/cublas.cuh"

namespace matmul {

// NVIDIA's own library, in plain FP32. It stores matrices column by column, so it is asked for b × a.
void launchCublas(Task task)
{
    using namespace bench::cublas;
    const float one = 1, zero = 0;
    const int side = static_cast<int>(task.side);
    call("cublasSgemm_v2", AsItIs, AsItIs, side, side, side, &one, task.b, side, task.a, side, &zero, task.c, side);
}

} // namespace matmul
