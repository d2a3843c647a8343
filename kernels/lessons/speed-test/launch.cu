// SPDX-License-Identifier: MIT
#include "probe.cuh"
#include "speed_test.h"

namespace speed_test {

using namespace bench;

__global__ void sign(int* slot)
{
    *slot = 1;
}

__global__ void signIfLast(int* slot)
{
    if (blockIdx.x == gridDim.x - 1 && threadIdx.x == 0)
        *slot = 1;
}

// From the launch until the host knows that the kernel has ended, with nothing flushed.
class LatencyClock final : public GpuTimer {
public:
    Sample time(const Work& work) override
    {
        constexpr int launches = 50;
        return {
            Clock::Host, hostTimeOf([&] {
                for (int i = 0; i < launches; ++i) {
                    work.compute();
                    finish();
                }
            }) / launches};
    }
};

// The host's time in the calls alone, without waiting for what they start.
class CallClock final : public GpuTimer {
public:
    Sample time(const Work& work) override
    {
        const Seconds taken = hostTimeOf(work.compute);
        finish();
        return {Clock::Host, taken};
    }
};

constexpr int launchesInBatch = 200; // too few to fill the driver's queue

void launchBatch(int* slot, cudaStream_t stream)
{
    for (int i = 0; i < launchesInBatch; ++i)
        sign<<<1, 1, 0, stream>>>(slot);
}

// A graph runs its kernels with next to no gap between them.
Owned<cudaGraphExec_t, cudaGraphExecDestroy> recordBatch(int* slot)
{
    const Stream stream;
    CUDA_CHECK(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
    launchBatch(slot, stream);
    cudaGraph_t graph = nullptr;
    CUDA_CHECK(cudaStreamEndCapture(stream, &graph));
    const Owned<cudaGraph_t, cudaGraphDestroy> ownsGraph(graph);
    cudaGraphExec_t batch = nullptr;
    CUDA_CHECK(cudaGraphInstantiateWithFlags(&batch, graph, 0));
    return Owned<cudaGraphExec_t, cudaGraphExecDestroy>(batch);
}

void measureLaunch(const Trial& trial)
{
    Answers<int> slot(1, 1);
    LatencyClock clock;
    trial.measure({slot.step("launch", clock, 0, [&] { sign<<<1, 1>>>(slot.data()); })});
    CallClock calls;
    trial.measure({slot.step("launch-call", calls, launchesInBatch, [&] { launchBatch(slot.data(), nullptr); })});

    KernelTimer events;
    const auto batch = recordBatch(slot.data());
    trial.measure({slot.step(
        "empty-kernel", events, launchesInBatch, [&] { CUDA_CHECK(cudaGraphLaunch(batch.get(), nullptr)); })});
    const unsigned blocks = onCard(1U << 20, 4);
    trial.measure({slot.step("block-start", events, blocks, [&] { signIfLast<<<blocks, 32>>>(slot.data()); })});
}

} // namespace speed_test
