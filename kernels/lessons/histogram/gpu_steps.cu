// SPDX-License-Identifier: MIT
#include "histogram.h"

#include "harness/gpu/comparison.cuh"

#include "atomics.cuh"
#include "block_copies.cuh"
#include "cub_peer.cuh"
#include "lane_copies.cuh"
#include "wide_loads.cuh"

namespace histogram {

using namespace bench;

void addGpuSteps(Comparison& comparison, Task task, const std::string& suffix)
{
    // Each step adds into the bins, so clearing them is part of its time.
    const auto cleared = [task, blockSize = comparison.blockSize()](void (*launch)(Task, unsigned)) {
        return [=] {
            CUDA_CHECK(cudaMemsetAsync(task.bins, 0, binCount * sizeof(unsigned)));
            launch(task, blockSize);
        };
    };
    const double withAtomics = static_cast<double>(task.count) * (1 + sizeof(unsigned));
    comparison.kernel("atomics" + suffix, cleared(launchAtomics)).occupancyOf(countByAtomics).requests(withAtomics);
    comparison.kernel("block-copies" + suffix, cleared(launchBlockCopies)).occupancyOf(countInBlockCopies);
    comparison.kernel("wide-loads" + suffix, cleared(launchWideLoads)).occupancyOf(countWithWideLoads);
    comparison.kernel("lane-copies" + suffix, cleared(launchLaneCopies)).occupancyOf(countInLaneCopies);
    comparison.peer("cub" + suffix, cubHistogram(task));
}

} // namespace histogram
