// SPDX-License-Identifier: MIT
#include "matmul.h"

#include "harness/gpu/comparison.cuh"

#include "cublas_peer.cuh"
#include "double_buffered.cuh"
#include "register_tiles.cuh"
#include "shared_tiles.cuh"
#include "textbook.cuh"
#include "wide_accesses.cuh"

namespace matmul {

using namespace bench;

void addGpuSteps(Comparison& comparison, Task task)
{
    const dim3 block(32, comparison.blockSize() / 32);
    // Both a and b are read once for each tile along a side, and c is written once.
    const auto bytesWithTilesOf
        = [&](unsigned tile) { return (2.0 * blocksFor(task.side, tile) + 1) * task.side * task.side * sizeof(float); };

    comparison.kernel("textbook", [=] { launchTextbook(task, block); })
        .occupancyOf(multiplyTextbook)
        .requests(bytesWithTilesOf(1));
    comparison.kernel("shared-tiles", [=] { launchSharedTiles(task); })
        .occupancyOf(multiplySharedTiles, {sharedTile * sharedTile})
        .requests(bytesWithTilesOf(sharedTile));
    comparison.kernel("register-tiles", [=] { launchRegisterTiles(task); })
        .occupancyOf(multiplyRegisterTiles, {256})
        .requests(bytesWithTilesOf(registerTile));
    comparison.kernel("wide-accesses", [=] { launchWideAccesses(task); })
        .occupancyOf(multiplyWide<Edges::None>, {threads})
        .requests(bytesWithTilesOf(blockTile));
    comparison.kernel("double-buffered", [=] { launchDoubleBuffered(task); })
        .occupancyOf(multiplyDoubleBuffered<Edges::None>, {threads})
        .requests(bytesWithTilesOf(blockTile))
        .withCopies("with-copies");
    comparison.peer("cublas", [=] { launchCublas(task); });
}

} // namespace matmul
