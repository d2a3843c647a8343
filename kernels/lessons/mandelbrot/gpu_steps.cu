// SPDX-License-Identifier: MIT
#include "mandelbrot.h"

#include "harness/gpu/comparison.cuh"
#include "harness/gpu/device_painter.cuh"

#include "textbook.cuh"

#include "batched.cuh"
#include "compact_warps.cuh"
#include "gpu_painter.cuh"

namespace mandelbrot {

using namespace bench;

void addGpuSteps(Comparison& comparison, Task<float> task)
{
    const unsigned blockSize = comparison.blockSize();
    comparison.kernel("textbook", [=] { launchTextbook(task, blockSize); }).occupancyOf(countTextbook);
    comparison.kernel("compact-warps", [=] { launchCompactWarps(task, blockSize); }).occupancyOf(countTextbook);
    // Its copies are a download alone: the picture follows from a few numbers.
    comparison.kernel("batched", [=] { launchBatched(task, blockSize); })
        .occupancyOf(countBatched<float>)
        .withCopies("with-copies");
}

void addGpuSteps(Comparison& comparison, Task<double> task)
{
    const unsigned blockSize = comparison.blockSize();
    comparison.kernel("double", [=] { launchBatched(task, blockSize); }).occupancyOf(countBatched<double>);
}

} // namespace mandelbrot
