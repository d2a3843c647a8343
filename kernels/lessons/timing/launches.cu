// SPDX-License-Identifier: MIT
#include "spin.cuh"

#include "harness/gpu/device_check.cuh"

namespace timing {

using namespace bench;

constexpr int launches = 200;

// Next to no work, so its time is the cost of launching it. Each launch signs its own slot.
__global__ void sign(int* slots, int slot)
{
    slots[slot] = slot;
}

void measureLaunches(Trial& trial)
{
    DeviceArray<int> slots(launches);
    const Stream stream;
    const auto launch = [&](int slot) { sign<<<1, 1, 0, stream>>>(slots.data(), slot); };

    // Singly: wait after each launch, and pay for the whole trip each time.
    const Action singly = [&] {
        for (int slot = 0; slot < launches; ++slot) {
            launch(slot);
            CUDA_CHECK(cudaStreamSynchronize(stream));
        }
    };
    // Batched: the host queues the next launch while the GPU runs this one.
    const Action batched = [&] {
        for (int slot = 0; slot < launches; ++slot)
            launch(slot);
    };
    // As a graph: record the batch once, then hand all of it over in one call.
    batched();
    finishGpuWork(); // a kernel that cannot load should say so here, not spoil the recording
    cudaGraph_t graph = nullptr;
    CUDA_CHECK(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
    batched();
    CUDA_CHECK(cudaStreamEndCapture(stream, &graph));
    const Owned<cudaGraph_t, cudaGraphDestroy> ownsGraph(graph);
    cudaGraphExec_t recording = nullptr;
    CUDA_CHECK(cudaGraphInstantiateWithFlags(&recording, graph, 0));
    const Owned<cudaGraphExec_t, cudaGraphExecDestroy> ownsRecording(recording);
    const Action asGraph = [&] { CUDA_CHECK(cudaGraphLaunch(recording, stream)); };

    HostArray<int> signatures(launches), expected(launches);
    for (int slot = 0; slot < launches; ++slot)
        expected.data()[slot] = slot;
    DeviceCheck<int> check(slots, signatures, expected);
    WaitingClock perLaunch(launches);
    trial.measure({
        {"launch-singly", perLaunch, check, {singly}},
        {"launch-batched", perLaunch, check, {batched}},
        {"launch-graph", perLaunch, check, {asGraph}},
    });
}

} // namespace timing
