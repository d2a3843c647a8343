// SPDX-License-Identifier: MIT
#include "histogram.h"

#include "harness/gpu/ceilings.cuh"

#include "atomics.cuh"
#include "block_copies.cuh"
#include "cub_peer.cuh"
#include "lane_copies.cuh"
#include "wide_loads.cuh"

namespace histogram {

using namespace bench;

void measureOnGpu(const Trial& trial, HostData& host, const std::string& suffix)
{
    DeviceArray<std::uint8_t> bytes(trial.size());
    DeviceArray<unsigned> bins(binCount);
    bytes.upload(host.bytes);
    const Task task{bytes.data(), bytes.size(), bins.data()};
    // Each step adds into the bins, so clearing them is part of its time.
    const auto cleared = [&](void (*launch)(Task, unsigned), unsigned blockSize) {
        return Work{[&, launch, blockSize] {
            bins.fillBytes(0);
            launch(task, blockSize);
        }};
    };

    KernelTimer events;
    DeviceCheck<unsigned> check(bins, host.bins, host.expected);
    const double withAtomics = static_cast<double>(task.count) * (1 + sizeof(unsigned));
    trial.measure({{"atomics" + suffix, events, check, cleared(launchAtomics, trial.blockSize()), {}, withAtomics}});
    trial.measure({
        {"block-copies" + suffix, events, check, cleared(launchBlockCopies, trial.blockSize())},
        {"wide-loads" + suffix, events, check, cleared(launchWideLoads, trial.blockSize())},
        {"lane-copies" + suffix, events, check, cleared(launchLaneCopies, trial.blockSize())},
        {"cub" + suffix, events, check, {cubHistogram(task)}},
    });
}

void surveyGpu()
{
    surveyCeilings();
    surveyOccupancy("atomics", countByAtomics);
    surveyOccupancy("block-copies", countInBlockCopies);
    surveyOccupancy("wide-loads", countWithWideLoads);
    surveyOccupancy("lane-copies", countInLaneCopies);
}

} // namespace histogram
