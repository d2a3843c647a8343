// SPDX-License-Identifier: MIT
#include "transpose.h"

#include "harness/gpu/comparison.cuh"

#include "cublas_peer.cuh"
#include "padded.cuh"
#include "textbook.cuh"
#include "tiled.cuh"
#include "tuned.cuh"

namespace transpose {

using namespace bench;

void addGpuSteps(Comparison& comparison, Task task)
{
    const dim3 block(32, comparison.blockSize() / 32);
    comparison.kernel("textbook", [=] { launchTextbook(task, block); }).occupancyOf(transposeTextbook);
    comparison.kernel("tiled", [=] { launchTiled(task, block); }).occupancyOf(transposeTiled);
    comparison.kernel("padded", [=] { launchPadded(task, block); }).occupancyOf(transposePadded);
    comparison.kernel("tuned", [=] { launchTuned(task); }).occupancyOf(transposeTuned<float4>, {tunedBlockSize});
    comparison.peer("cublas", [=] { launchCublas(task); });
}

} // namespace transpose
