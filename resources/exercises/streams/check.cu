// This file checks kernel.cuh against the CPU, at sizes that are hard to get right.
#include "harness/gpu/comparison.cuh"

#include "kernel.cuh"

static void compare(bench::Comparison& comparison)
{
    const int count = static_cast<int>(comparison.size());
    auto& in = comparison.input<int>(count);
    auto& out = comparison.output<int>(count);

    const auto onCpu = [&](std::size_t begin, std::size_t end) {
        for (std::size_t i = begin; i < end; ++i)
            out.host()[i] = in.host()[i] * in.host()[i];
    };
    std::vector<bench::Stream> streams(comparison.usesGpu() ? 3 : 0);
    const auto inChunks = [&] {
        const Arrays arrays{in.host(), out.host(), in.device(), out.device()};
        const int length = count / 5 + 1; // so that the last chunk is often shorter
        for (int first = 0; first < count; first += length)
            queueChunk(arrays, first, std::min(length, count - first), streams[first / length % streams.size()]);
        CUDA_CHECK(cudaDeviceSynchronize());
    };
    comparison.roundTrip("GPU in chunks", inChunks).pinned();
    comparison.run(count, onCpu);
}

static const bench::Registration registration([] {
    return bench::exercise(compare, {1, 31, 256, 257, 1'009, 65'537});
});
