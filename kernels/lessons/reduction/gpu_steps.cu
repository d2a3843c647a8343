// SPDX-License-Identifier: MIT
#include "reduction.h"

#include "harness/gpu/comparison.cuh"

#include "atomics.cuh"
#include "cub_peer.cuh"
#include "packed_tree.cuh"
#include "shared_tree.cuh"
#include "shuffles.cuh"
#include "tuned.cuh"

namespace reduction {

using namespace bench;

void addGpuSteps(Comparison& comparison, Task task)
{
    // Each step adds into the sum, so clearing it is part of its time.
    const auto cleared = [task, blockSize = comparison.blockSize()](void (*launch)(Task, unsigned)) {
        return [=] {
            CUDA_CHECK(cudaMemsetAsync(task.sum, 0, sizeof(float)));
            launch(task, blockSize);
        };
    };
    const double withAtomics = 2.0 * sizeof(float) * static_cast<double>(task.count);
    comparison.kernel("atomics", cleared(launchAtomics)).occupancyOf(sumByAtomics).requests(withAtomics);
    comparison.kernel("shared-tree", cleared(launchSharedTree)).occupancyOf(sumBySharedTree, {0, sizeof(float)});
    comparison.kernel("packed-tree", cleared(launchPackedTree)).occupancyOf(sumByPackedTree, {0, sizeof(float)});
    comparison.kernel("shuffles", cleared(launchShuffles)).occupancyOf(sumByShuffles);
    comparison.kernel("tuned", cleared(launchTuned)).occupancyOf(sumTuned);
    comparison.peer("cub", cubSum(task));
}

} // namespace reduction
