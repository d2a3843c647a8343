// SPDX-License-Identifier: MIT
#include "transpose.h"

#include "harness/gpu/ceilings.cuh"

#include "cublas_peer.cuh"
#include "padded.cuh"
#include "textbook.cuh"
#include "tiled.cuh"
#include "tuned.cuh"

namespace transpose {

using namespace bench;

void measureOnGpu(const Trial& trial, HostData& host)
{
    DeviceArray<float> in(host.in.size()), out(host.in.size());
    in.upload(host.in);
    const Task task{in.data(), out.data(), trial.size()};
    const dim3 block(32, trial.blockSize() / 32);

    KernelTimer events;
    DeviceCheck<float> check(out, host.out, host.expected);
    trial.measure({
        {"textbook", events, check, {[&] { launchTextbook(task, block); }}},
        {"tiled", events, check, {[&] { launchTiled(task, block); }}},
        {"padded", events, check, {[&] { launchPadded(task, block); }}},
        {"tuned", events, check, {[&] { launchTuned(task); }}},
        {"cublas", events, check, {[&] { launchCublas(task); }}},
    });
}

void surveyGpu()
{
    surveyCeilings();
    surveyOccupancy("textbook", transposeTextbook);
    surveyOccupancy("tiled", transposeTiled);
    surveyOccupancy("padded", transposePadded);
    surveyOccupancy("tuned", transposeTuned<float4>, {tunedBlockSize});
}

} // namespace transpose
