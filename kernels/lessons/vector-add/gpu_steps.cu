// SPDX-License-Identifier: MIT
#include "kernels.cuh"

#include "harness/gpu/ceilings.cuh"

namespace vector_add {

using namespace bench;

void measureOnGpu(Trial& trial, HostData& host)
{
    const std::size_t count = trial.size();
    const unsigned blockSize = trial.blockSize();
    DeviceArray<float> a(count), b(count), sum(count);
    const Vectors gpu{a.data(), b.data(), sum.data(), count};
    const Action upload = [&] {
        a.upload(host.a);
        b.upload(host.b);
    };
    const Action download = [&] { sum.download(host.sum); };
    const Action textbook = [&] { launchTextbook(gpu, blockSize); };

    // The kernels alone: the data is on the GPU already, and stays there.
    upload();
    KernelTimer events;
    DeviceCheck<float> sumOnGpu(sum, host.sum, host.expected);
    trial.measure({
        {"textbook", events, sumOnGpu, {textbook}},
        {"grid-stride", events, sumOnGpu, {[&] { launchGridStride(gpu, blockSize); }}},
        {"tuned", events, sumOnGpu, {[&] { launchTuned(gpu, blockSize); }}},
        {"cub", events, sumOnGpu, {[&] { launchCub(gpu); }}},
    });

    // What a first CUDA program does: copy up, add, copy down, with ordinary memory.
    RoundTripTimer hostClock;
    RoundTripCheck<float> sumOnHost({&a, &b, &sum}, host.sum, host.expected);
    trial.measure({{"with-copies", hostClock, sumOnHost, {textbook, upload, download}}});

    // Pinned memory lets copies run at the link's full speed, and overlap.
    const Pin pinA(host.a), pinB(host.b), pinSum(host.sum);
    const Vectors pinned{host.a.data(), host.b.data(), host.sum.data(), count};
    Pipeline pipeline;
    DeviceCheck<float> uploaded(b, host.sum, host.b);
    trial.measure({
        {"pipeline", hostClock, sumOnHost, {[&] { pipeline.run(pinned, a.data(), b.data(), sum.data(), blockSize); }}},
        {"pinned-uploads", hostClock, uploaded, {upload}, 2.0 * static_cast<double>(a.bytes())},
    });
}

void surveyGpu()
{
    surveyCeilings();
    surveyOccupancy("textbook", addTextbook);
    surveyOccupancy("grid-stride", addGridStride);
    surveyOccupancy("tuned", addTuned);
}

} // namespace vector_add
