// SPDX-License-Identifier: MIT
#include "reduction.h"

#include "harness/gpu/ceilings.cuh"

#include "atomics.cuh"
#include "cub_peer.cuh"
#include "packed_tree.cuh"
#include "shared_tree.cuh"
#include "shuffles.cuh"
#include "tuned.cuh"

namespace reduction {

using namespace bench;

void measureOnGpu(const Trial& trial, HostData& host)
{
    DeviceArray<float> values(trial.size()), sum(1);
    values.upload(host.values);
    const Task task{values.data(), values.size(), sum.data()};
    // Each step adds into the sum, so clearing it is part of its time.
    const auto cleared = [&](void (*launch)(Task, unsigned)) {
        return Work{[&, launch] {
            sum.fillBytes(0);
            launch(task, trial.blockSize());
        }};
    };

    KernelTimer events;
    DeviceCheck<float> check(sum, host.sum, host.expected, host.tolerance);
    trial.measure({{"atomics", events, check, cleared(launchAtomics), {}, 2.0 * static_cast<double>(values.bytes())}});
    trial.measure({
        {"shared-tree", events, check, cleared(launchSharedTree)},
        {"packed-tree", events, check, cleared(launchPackedTree)},
        {"shuffles", events, check, cleared(launchShuffles)},
        {"tuned", events, check, cleared(launchTuned)},
        {"cub", events, check, {cubSum(task)}},
    });
}

void surveyGpu()
{
    surveyCeilings();
    surveyOccupancy("atomics", sumByAtomics);
    surveyOccupancy("shared-tree", sumBySharedTree, {0, sizeof(float)});
    surveyOccupancy("packed-tree", sumByPackedTree, {0, sizeof(float)});
    surveyOccupancy("shuffles", sumByShuffles);
    surveyOccupancy("tuned", sumTuned);
}

} // namespace reduction
