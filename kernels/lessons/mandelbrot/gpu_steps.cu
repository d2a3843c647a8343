// SPDX-License-Identifier: MIT
#include "mandelbrot.h"

#include "harness/gpu/ceilings.cuh"
#include "harness/gpu/device_painter.cuh"

#include "textbook.cuh"

#include "batched.cuh"
#include "compact_warps.cuh"
#include "gpu_painter.cuh"

namespace mandelbrot {

using namespace bench;

void measureOnGpu(const Trial& trial, HostData& host, double operations)
{
    const auto side = static_cast<unsigned>(trial.size());
    const unsigned blockSize = trial.blockSize();
    DeviceArray<unsigned> counts(host.counts.size());
    const auto task = taskFor<float>(wholeSet, side, counts.data());
    const Action batched = [&] { launchBatched(task, blockSize); };

    KernelTimer events;
    DeviceCheck<unsigned> check(counts, host.counts, host.expected);
    trial.measure({
        {"textbook", events, check, {[&] { launchTextbook(task, blockSize); }}, {}, {}, operations},
        {"compact-warps", events, check, {[&] { launchCompactWarps(task, blockSize); }}, {}, {}, operations},
        {"batched", events, check, {batched}, {}, {}, operations},
    });

    // There is nothing to upload: the picture follows from a few numbers.
    RoundTripTimer hostClock;
    RoundTripCheck<unsigned> onHost({&counts}, host.counts, host.expected);
    trial.measure({{"with-copies", hostClock, onHost, {batched, [] {}, [&] { counts.download(host.counts); }}, {}, {},
        operations}});

    // Doubles round differently, so they have counts of their own.
    const double inDoubles = findExpected<double>(trial, host);
    const auto precise = taskFor<double>(wholeSet, side, counts.data());
    trial.measure({{"double", events, check, {[&] { launchBatched(precise, blockSize); }}, {}, {}, inDoubles}});
}

void surveyGpu()
{
    surveyCeilings();
    surveyOccupancy("textbook", countTextbook);
    surveyOccupancy("compact-warps", countTextbook);
    surveyOccupancy("batched", countBatched<float>);
    surveyOccupancy("double", countBatched<double>);
}

} // namespace mandelbrot
