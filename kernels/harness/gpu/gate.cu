// SPDX-License-Identifier: MIT
#include "harness/gpu/gate.cuh"

#include "harness/gpu/gpu_clock.cuh"

namespace bench {

// In host memory that the GPU can see.
struct GateFlags {
    volatile int open;
    volatile int gaveUp;
};

namespace {

constexpr std::uint64_t patienceNanoseconds = 500'000'000; // well inside a display watchdog's two seconds

__global__ void waitUntilOpen(GateFlags* flags)
{
    const std::uint64_t start = gpuNanoseconds();
    while (flags->open == 0) {
        if (gpuNanoseconds() - start > patienceNanoseconds) {
            flags->gaveUp = 1;
            return;
        }
    }
}

void openGate(GateFlags* flags)
{
    flags->open = 1;
}

} // namespace

Gate::Gate()
{
    GateFlags* flags = nullptr;
    CUDA_CHECK(cudaHostAlloc(&flags, sizeof(GateFlags), cudaHostAllocMapped));
    m_flags.reset(flags);
}

void Gate::holdWhile(const Action& queue)
{
    m_flags->open = 0;
    m_flags->gaveUp = 0;
    const Owned<GateFlags*, openGate> opensEvenIfQueueThrows(m_flags.get());
    waitUntilOpen<<<1, 1>>>(m_flags.get());
    queue();
}

bool Gate::gaveUp() const
{
    return m_flags->gaveUp != 0;
}

} // namespace bench
