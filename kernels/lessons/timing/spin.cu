// SPDX-License-Identifier: MIT
#include "spin.cuh"

#include "harness/gpu/gpu_clock.cuh"

namespace timing {

__device__ std::uint64_t nanosecondsSpun;

// Does nothing but watch the GPU's clock, so we know how long it really takes.
__global__ void spin(std::uint64_t nanoseconds)
{
    const std::uint64_t start = bench::gpuNanoseconds();
    std::uint64_t elapsed = 0;
    while (elapsed < nanoseconds)
        elapsed = bench::gpuNanoseconds() - start;
    nanosecondsSpun = elapsed;
}

void launchSpin(std::chrono::microseconds duration)
{
    spin<<<1, 1>>>(static_cast<std::uint64_t>(std::chrono::nanoseconds(duration).count()));
}

std::chrono::nanoseconds timeSpun()
{
    std::uint64_t spun = 0;
    CUDA_CHECK(cudaMemcpyFromSymbol(&spun, nanosecondsSpun, sizeof spun));
    return std::chrono::nanoseconds(spun);
}

void SpinCheck::poison()
{
    const std::uint64_t never = 0;
    CUDA_CHECK(cudaMemcpyToSymbol(nanosecondsSpun, &never, sizeof never));
}

std::optional<bench::Mismatch> SpinCheck::compare()
{
    const std::chrono::nanoseconds spun = timeSpun();
    if (spun >= m_duration)
        return std::nullopt;
    return bench::Mismatch{
        0, static_cast<double>(m_duration.count()), static_cast<double>(spun.count()), spun.count() == 0};
}

} // namespace timing
