// SPDX-License-Identifier: MIT
#pragma once

namespace streams {

using Graph = bench::Owned<cudaGraphExec_t, cudaGraphExecDestroy>;

// During a capture, calls are recorded and not run. It starts and ends in one stream,
// so events bring the other streams into it, and lead them back.
Graph captureChunks(Task task, const Streams& streams)
{
    bench::Event event(cudaEventDisableTiming);
    const auto follow = [&](cudaStream_t earlier, cudaStream_t later) {
        event.record(earlier);
        CUDA_CHECK(cudaStreamWaitEvent(later, event));
    };
    CUDA_CHECK(cudaStreamBeginCapture(streams[0], cudaStreamCaptureModeGlobal));
    for (std::size_t i = 1; i < streams.size(); ++i)
        follow(streams[0], streams[i]);
    queueChunks(task, streams);
    for (std::size_t i = 1; i < streams.size(); ++i)
        follow(streams[i], streams[0]);
    cudaGraph_t recording = nullptr;
    CUDA_CHECK(cudaStreamEndCapture(streams[0], &recording));
    const bench::Owned<cudaGraph_t, cudaGraphDestroy> ownsRecording(recording);

    cudaGraphExec_t graph = nullptr;
    CUDA_CHECK(cudaGraphInstantiateWithFlags(&graph, recording, 0));
    return Graph(graph);
}

// One call now queues every chunk. The copies and the kernels themselves are no faster.
void replay(const Graph& graph, cudaStream_t stream)
{
    CUDA_CHECK(cudaGraphLaunch(graph.get(), stream));
    CUDA_CHECK(cudaStreamSynchronize(stream));
}

} // namespace streams
