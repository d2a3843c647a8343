#include "check.h"

#include <thread>

#define SHOW(...) show(#__VA_ARGS__, (__VA_ARGS__))

void show(const char* call, cudaError_t status)
{
    printf("  %s: %s\n", call, cudaGetErrorName(status));
    cudaGetLastError();
}

__constant__ int factor;

__global__ void add(int* numbers, int amount)
{
    numbers[threadIdx.x] += amount;
}

__global__ void combine(int* sums, const int* left, const int* right)
{
    sums[threadIdx.x] = factor * left[threadIdx.x] + right[threadIdx.x];
}

cudaStream_t stream, side;
cudaEvent_t forked, joined;

void describe(cudaGraph_t graph)
{
    cudaGraphNode_t nodes[16];
    size_t count = 16, roots = 0, edges = 0;
    CHECK(cudaGraphGetNodes(graph, nodes, &count));
    CHECK(cudaGraphGetRootNodes(graph, nullptr, &roots));
    CHECK(cudaGraphGetEdges(graph, nullptr, nullptr, nullptr, &edges));
    printf("%zu nodes, %zu roots, %zu edges, types", count, roots, edges);
    for (size_t i = 0; i < count; ++i) {
        cudaGraphNodeType type;
        CHECK(cudaGraphNodeGetType(nodes[i], &type));
        printf(" %d", type);
    }
    printf("\n");
}

void forkAndJoin()
{
    DeviceArray<int> left(32), right(32), sums(32);
    static int* pinned;
    CHECK(cudaMallocHost(&pinned, 2 * sizeof(int)));
    int pageable = 1;
    cudaGraph_t graph;
    CHECK(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
    CHECK(cudaMemcpyToSymbolAsync(factor, pinned, sizeof(int), 0, cudaMemcpyHostToDevice, stream));
    CHECK(cudaEventRecord(forked, stream));
    CHECK(cudaStreamWaitEvent(side, forked));
    for (int amount = 1; amount <= 2; ++amount)
        add<<<1, 32, 0, stream>>>(left, amount);
    CHECK(cudaMemsetAsync(right, 0, 32 * sizeof(int), side));
    CHECK(cudaMemcpyAsync(right, &pageable, sizeof(int), cudaMemcpyHostToDevice, side));
    CHECK(cudaEventRecord(joined, side));
    CHECK(cudaStreamWaitEvent(stream, joined));
    combine<<<1, 32, 0, stream>>>(sums, left, right);
    CHECK(cudaMemcpyAsync(pinned + 1, sums, sizeof(int), cudaMemcpyDeviceToHost, stream));
    CHECK(cudaLaunchHostFunc(
        stream, [](void*) { printf("the host sees %d\n", pinned[1]); }, nullptr));
    CHECK(cudaStreamEndCapture(stream, &graph));
    describe(graph);
    left.expectAll("before any launch", 0);

    cudaGraphExec_t executable;
    CHECK(cudaGraphInstantiate(&executable, graph, NULL, NULL, 0));
    CHECK(cudaGraphDestroy(graph));
    CHECK(cudaGraphUpload(executable, stream));
    for (int round = 1; round <= 3; ++round) {
        pinned[0] = 10 * round;
        pageable = round;
        CHECK(cudaGraphLaunch(executable, round == 2 ? 0 : stream));
        CHECK(cudaDeviceSynchronize());
    }
    left.expectAll("after three launches", 9);
    CHECK(cudaGraphExecDestroy(executable));
}

template <typename Work>
cudaGraph_t captured(cudaStream_t on, Work work)
{
    cudaGraph_t graph;
    CHECK(cudaStreamBeginCapture(on, cudaStreamCaptureModeThreadLocal));
    work();
    CHECK(cudaStreamEndCapture(on, &graph));
    return graph;
}

void updateAndAllocate()
{
    DeviceArray<int> numbers(32);
    const auto adding = [&](int amount, int times) {
        return captured(cudaStreamPerThread, [&] {
            for (int i = 0; i < times; ++i)
                add<<<1, 32, 0, cudaStreamPerThread>>>(numbers, amount);
        });
    };
    cudaGraphExec_t executable;
    CHECK(cudaGraphInstantiateWithFlags(&executable, adding(1, 2), 0));
    for (int times : {2, 3}) {
        cudaGraphExecUpdateResultInfo info;
        SHOW(cudaGraphExecUpdate(executable, adding(100 * times, times), &info));
        printf("update result %d\n", info.result);
        CHECK(cudaGraphLaunch(executable, times == 2 ? stream : side));
    }
    numbers.expectAll("updated", 800);

    const cudaGraph_t graph = captured(stream, [&] {
        int* scratch;
        CHECK(cudaMallocAsync(&scratch, 32 * sizeof(int), stream));
        CHECK(cudaMemcpyAsync(scratch, numbers, 32 * sizeof(int), cudaMemcpyDeviceToDevice, stream));
        add<<<1, 32, 0, stream>>>(scratch, 5);
        CHECK(cudaMemcpyAsync(numbers, scratch, 32 * sizeof(int), cudaMemcpyDeviceToDevice, stream));
        CHECK(cudaFreeAsync(scratch, stream));
    });
    describe(graph);
    CHECK(cudaGraphInstantiate(&executable, graph));
    for (int round = 0; round < 2; ++round)
        CHECK(cudaGraphLaunch(executable, stream));
    numbers.expectAll("through scratch memory", 810);
}

template <typename Work>
void during(cudaStreamCaptureMode mode, const char* name, Work work)
{
    CHECK(cudaStreamBeginCapture(stream, mode));
    const cudaError_t status = work();
    cudaStreamCaptureStatus capture = cudaStreamCaptureStatusNone;
    cudaStreamIsCapturing(stream, &capture);
    cudaGraph_t graph = nullptr;
    const cudaError_t end = cudaStreamEndCapture(stream, &graph);
    printf("mode %d, %s: %d, status %d, end %d, %s\n", mode, name, status, capture, end, graph ? "a graph" : "none");
    cudaGetLastError();
}

#define DURING(mode, ...) during(cudaStreamCaptureMode##mode, #__VA_ARGS__, [&] { return __VA_ARGS__; })

template <typename Work>
cudaError_t inAnotherThread(Work work)
{
    cudaError_t status;
    std::thread([&] { status = work(); }).join();
    return status;
}

void illegalCalls()
{
    DeviceArray<int> numbers(32);
    int value = 0;
    float time = 0;
    void* pointer = nullptr;
    cudaGraph_t graph;
    cudaEvent_t earlier;
    cudaStream_t made;
    cudaGraphExec_t executable;
    CHECK(cudaGraphInstantiate(&executable, captured(stream, [&] { add<<<1, 32, 0, stream>>>(numbers, 1); })));
    CHECK(cudaEventCreate(&earlier));
    CHECK(cudaEventRecord(earlier, side));
    SHOW(cudaStreamBeginCapture(0, cudaStreamCaptureModeGlobal));
    SHOW(cudaStreamEndCapture(stream, &graph));
    DURING(Global, cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
    DURING(Global, cudaStreamSynchronize(stream));
    DURING(Relaxed, cudaStreamQuery(stream));
    DURING(Global, cudaStreamSynchronize(side));
    DURING(Relaxed, cudaStreamSynchronize(side));
    DURING(Relaxed, cudaStreamSynchronize(0));
    DURING(Global, cudaDeviceSynchronize());
    DURING(Relaxed, cudaDeviceSynchronize());
    DURING(Global, cudaMalloc(&pointer, 4));
    DURING(Relaxed, cudaMalloc(&pointer, 4));
    DURING(Global, cudaFree(pointer));
    DURING(Global, cudaMallocHost(&pointer, 4));
    DURING(Global, cudaMallocAsync(&pointer, 4, side));
    DURING(Global, inAnotherThread([&] { return cudaMalloc(&pointer, 4); }));
    DURING(ThreadLocal, inAnotherThread([&] { return cudaMalloc(&pointer, 4); }));
    DURING(Global, cudaMemcpy(&value, numbers, 4, cudaMemcpyDeviceToHost));
    DURING(Relaxed, cudaMemset(numbers, 0, 4));
    DURING(Global, cudaMemcpyAsync(&value, numbers, 4, cudaMemcpyDeviceToHost, stream));
    DURING(Global, (add<<<1, 32>>>(numbers, 1), cudaGetLastError()));
    DURING(Global, (add<<<1, 32, 0, side>>>(numbers, 1), cudaGetLastError()));
    DURING(Global, (add<<<1, 2048, 0, stream>>>(numbers, 1), cudaGetLastError()));
    DURING(Global, cudaStreamQuery(stream) ? cudaMemsetAsync(numbers, 0, 4, stream) : cudaSuccess);
    DURING(Global, cudaStreamCreate(&made));
    DURING(Global, cudaEventSynchronize(earlier));
    DURING(Global, cudaEventQuery(earlier));
    DURING(Global, cudaStreamWaitEvent(stream, earlier));
    DURING(Global, cudaStreamWaitEvent(stream, earlier, cudaEventWaitExternal));
    const auto forkTo = [](cudaStream_t other) {
        CHECK(cudaEventRecord(forked, stream));
        return cudaStreamWaitEvent(other, forked);
    };
    DURING(Relaxed, (forkTo(side), cudaEventSynchronize(forked)));
    DURING(Global, forkTo(side));
    DURING(Global, (forkTo(side), cudaMemsetAsync(numbers, 0, 4, side)));
    DURING(Global, forkTo(0));
    DURING(Global, cudaFreeAsync(numbers, stream));
    DURING(Global, cudaMemcpyAsync(nullptr, numbers, 4, cudaMemcpyDeviceToHost, stream));
    DURING(Global, cudaFree(nullptr));
    DURING(Global, cudaGraphUpload(executable, stream));
    DURING(Global, cudaGraphLaunch(executable, side));
    CHECK(cudaDeviceSynchronize());
    DURING(Global, cudaGraphLaunch(executable, stream));
    DURING(Global,
        cudaStreamAddCallback(
            stream, [](cudaStream_t, cudaError_t, void*) {}, nullptr, 0));
    SHOW(cudaEventSynchronize(forked));
    SHOW(cudaEventElapsedTime(&time, forked, forked));
    SHOW(cudaStreamWaitEvent(side, forked));
    CHECK(cudaDeviceSynchronize());
    CHECK(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking));
    DURING(Global, cudaMemcpy(&value, numbers, 4, cudaMemcpyDeviceToHost));
    DURING(Global, (add<<<1, 32>>>(numbers, 1), cudaGetLastError()));
    numbers.expectAll("launched outside the capture", 3);
}

int main()
{
    CHECK(cudaStreamCreate(&stream));
    CHECK(cudaStreamCreate(&side));
    CHECK(cudaEventCreate(&forked));
    CHECK(cudaEventCreate(&joined));
    forkAndJoin();
    updateAndAllocate();
    illegalCalls();
}
