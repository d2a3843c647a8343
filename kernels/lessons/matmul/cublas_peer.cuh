// SPDX-License-Identifier: MIT
#pragma once

#include "harness/gpu/cublas.cuh"

namespace matmul {

// NVIDIA's own library, in plain FP32.
void launchCublas(Task task)
{
    const int side = static_cast<int>(task.side);
    bench::cublas::multiply(task.a, task.b, task.c, side, side, side);
}

} // namespace matmul
