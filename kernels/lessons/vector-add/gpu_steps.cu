// SPDX-License-Identifier: MIT
#include "kernels.cuh"

#include "harness/gpu/comparison.cuh"

namespace vector_add {

using namespace bench;

void addGpuSteps(Comparison& comparison, const Buffer<float>& a, const Buffer<float>& b, const Buffer<float>& sum)
{
    const unsigned blockSize = comparison.blockSize();
    const Vectors onGpu{a.device(), b.device(), sum.device(), sum.size()};

    // The kernels alone: the data is on the GPU already, and stays there. With its copies, the first is what a first
    // CUDA program does: copy up, add, copy down, with ordinary memory.
    comparison.kernel("textbook", [=] { launchTextbook(onGpu, blockSize); })
        .occupancyOf(addTextbook)
        .withCopies("with-copies");
    comparison.kernel("grid-stride", [=] { launchGridStride(onGpu, blockSize); }).occupancyOf(addGridStride);
    comparison.kernel("tuned", [=] { launchTuned(onGpu, blockSize); }).occupancyOf(addTuned);
    comparison.peer("cub", [=] { launchCub(onGpu); });

    // Pinned memory lets copies run at the link's full speed, and overlap.
    const Vectors onHost{a.host(), b.host(), sum.host(), sum.size()};
    const Action overlapped = [=, pipeline = std::make_shared<Pipeline>()] {
        pipeline->run(onHost, a.device(), b.device(), sum.device(), blockSize);
    };
    comparison.roundTrip("pipeline", overlapped).pinned();
    comparison.uploads("pinned-uploads").pinned();
}

} // namespace vector_add
