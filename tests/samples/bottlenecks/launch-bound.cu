#include "twin.cuh"

void work(bool isMended)
{
    constexpr int count = 1 << 16;
    constexpr int steps = 2000;
    constexpr int stepsInGraph = 100;
    float* values = onDevice(count);
    cudaStream_t stream = nullptr;
    cudaStreamCreate(&stream);
    if (isMended)
        cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal);
    for (int step = 0; step < (isMended ? stepsInGraph : steps); ++step)
        launchSmooth(values, count, 1, stream);
    if (!isMended)
        return;
    cudaGraph_t graph = nullptr;
    cudaGraphExec_t ready = nullptr;
    cudaStreamEndCapture(stream, &graph);
    cudaGraphInstantiate(&ready, graph, 0);
    for (int step = 0; step < steps; step += stepsInGraph)
        cudaGraphLaunch(ready, stream);
}
