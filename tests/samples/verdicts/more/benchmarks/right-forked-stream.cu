// Blends two signals on a non-blocking stream, ordered by events after and before the default stream.
#include "harness/gpu/comparison.cuh"

__global__ void blend(const float* a, const float* b, float* y, std::size_t n)
{
    const std::size_t i = std::size_t{blockIdx.x} * blockDim.x + threadIdx.x;
    if (i < n) y[i] = 0.3f * a[i] + 0.7f * b[i];
}

static void compare(bench::Comparison& c)
{
    const std::size_t n = c.size();
    auto& a = c.input<float>(n);
    auto& b = c.input<float>(n);
    auto& y = c.output<float>(n, {1e-6, 1e-5});
    cudaStream_t stream;
    cudaEvent_t ready, done;
    cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking);
    cudaEventCreate(&ready);
    cudaEventCreate(&done);
    c.run(n, [&](std::size_t begin, std::size_t end) {
        for (std::size_t i = begin; i < end; ++i) y.host()[i] = 0.3f * a.host()[i] + 0.7f * b.host()[i];
    }, [&] {
        cudaEventRecord(ready, 0);
        cudaStreamWaitEvent(stream, ready, 0);
        blend<<<bench::blocksFor(n, 256), 256, 0, stream>>>(a.device(), b.device(), y.device(), n);
        cudaEventRecord(done, stream);
        cudaStreamWaitEvent(0, done, 0);
    });
    cudaEventDestroy(ready);
    cudaEventDestroy(done);
    cudaStreamDestroy(stream);
}

static const bench::Registration registration([] {
    return bench::comparisonLesson("own-stream", compare, {1'000, 200'000});
});
