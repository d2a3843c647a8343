#include "check.h"

#define SHOW(...) show(#__VA_ARGS__, (__VA_ARGS__))

void show(const char* call, cudaError_t status)
{
    printf("%s: %s\n", call, cudaGetErrorName(status));
    cudaGetLastError();
}

__device__ int total;

__global__ void scale(int* numbers, char offset, double factor)
{
    numbers[threadIdx.x] = numbers[threadIdx.x] * factor + offset;
}

__global__ void __launch_bounds__(256) sum(const int* numbers)
{
    __shared__ int staged[8192];
    staged[threadIdx.x] = numbers[threadIdx.x];
    __syncthreads();
    atomicAdd(&total, staged[blockDim.x - 1 - threadIdx.x]);
}

void explicitNodes()
{
    DeviceArray<int> array(32);
    int* numbers = array;
    int zero = 0, result = -1;
    char offset = 1;
    double factor = 2;
    cudaGraph_t graph, child, clone;
    cudaGraphNode_t fill, clear, scaled, nested, summed, fetched, printed, empty, timed;
    CHECK(cudaGraphCreate(&graph, 0));
    CHECK(cudaGraphCreate(&child, 0));

    cudaMemsetParams memset = {numbers, 0, 300, sizeof(int), 32, 1};
    CHECK(cudaGraphAddMemsetNode(&fill, graph, nullptr, 0, &memset));
    CHECK(cudaGraphAddMemcpyNodeToSymbol(&clear, graph, nullptr, 0, total, &zero, 4, 0, cudaMemcpyHostToDevice));
    void* arguments[] = {&numbers, &offset, &factor};
    cudaKernelNodeParams kernel = {(void*)scale, dim3(1), dim3(32), 0, arguments, nullptr};
    CHECK(cudaGraphAddKernelNode(&scaled, graph, &fill, 1, &kernel));
    offset = 2;
    CHECK(cudaGraphAddKernelNode(&nested, child, nullptr, 0, &kernel));
    CHECK(cudaGraphAddChildGraphNode(&nested, graph, &scaled, 1, child));
    CHECK(cudaGraphDestroy(child));
    cudaKernelNodeParams summing = {(void*)sum, dim3(1), dim3(32), 0, arguments, nullptr};
    CHECK(cudaGraphAddKernelNode(&summed, graph, nullptr, 0, &summing));
    CHECK(cudaGraphAddEmptyNode(&empty, graph, &nested, 1));
    const cudaGraphNode_t from[] = {empty, clear}, to[] = {summed, summed};
    CHECK(cudaGraphAddDependencies(graph, from, to, nullptr, 2));
    CHECK(cudaGraphAddMemcpyNodeFromSymbol(&fetched, graph, &summed, 1, &result, total, 4, 0, cudaMemcpyDeviceToHost));
    cudaHostNodeParams host = {[](void* data) { printf("sum %d\n", *static_cast<int*>(data)); }, &result};
    CHECK(cudaGraphAddHostNode(&printed, graph, &fetched, 1, &host));
    cudaEvent_t done;
    CHECK(cudaEventCreate(&done));
    CHECK(cudaGraphAddEventRecordNode(&timed, graph, &printed, 1, done));

    cudaGraphExec_t executable;
    const auto launch = [&] {
        CHECK(cudaGraphLaunch(executable, 0));
        CHECK(cudaEventSynchronize(done));
    };
    CHECK(cudaGraphInstantiate(&executable, graph, 0));
    launch();
    factor = 3;
    CHECK(cudaGraphExecKernelNodeSetParams(executable, scaled, &kernel));
    launch();
    CHECK(cudaGraphNodeSetEnabled(executable, scaled, 0));
    launch();

    cudaKernelNodeParams got;
    CHECK(cudaGraphKernelNodeGetParams(scaled, &got));
    printf("kept %d and %g, for %u threads of %s\n", *static_cast<char*>(got.kernelParams[1]),
        *static_cast<double*>(got.kernelParams[2]), got.blockDim.x, got.func == (void*)scale ? "scale" : "another");
    CHECK(cudaGraphClone(&clone, graph));
    cudaGraphNode_t twin, listed[4];
    CHECK(cudaGraphNodeFindInClone(&twin, fill, clone));
    CHECK(cudaGraphMemsetNodeGetParams(twin, &memset));
    memset.elementSize = 2;
    memset.value = 1;
    memset.width = 64;
    CHECK(cudaGraphMemsetNodeSetParams(twin, &memset));
    CHECK(cudaGraphInstantiate(&executable, clone, 0));
    launch();
    size_t count = 4;
    CHECK(cudaGraphNodeGetDependencies(summed, listed, nullptr, &count));
    printf("%zu dependencies\n", count);

    SHOW(cudaGraphAddDependencies(graph, from, to, nullptr, 1));
    SHOW(cudaGraphAddEmptyNode(&empty, clone, &fill, 1));
    SHOW(cudaGraphKernelNodeGetParams(fill, &got));
    SHOW(cudaGraphAddMemcpyNode1D(&twin, graph, nullptr, 0, nullptr, numbers, 4, cudaMemcpyDeviceToHost));
    kernel.blockDim = dim3(2048);
    SHOW(cudaGraphAddKernelNode(&twin, graph, nullptr, 0, &kernel));
    SHOW(cudaGraphAddDependencies(graph, &timed, &fill, nullptr, 1));
    SHOW(cudaGraphInstantiate(&executable, graph, 0));
    SHOW(cudaGraphDestroyNode(timed));
    SHOW(cudaGraphInstantiate(&executable, graph, 0));
    SHOW(cudaGraphLaunch(nullptr, 0));
}

void memoryNodes()
{
    cudaGraph_t graph;
    cudaGraphNode_t allocation, fill;
    CHECK(cudaGraphCreate(&graph, 0));
    cudaMemAllocNodeParams memory = {};
    memory.poolProps.allocType = cudaMemAllocationTypePinned;
    memory.poolProps.location.type = cudaMemLocationTypeDevice;
    memory.bytesize = 64;
    CHECK(cudaGraphAddMemAllocNode(&allocation, graph, nullptr, 0, &memory));
    cudaGraphNodeParams node = {cudaGraphNodeTypeMemset};
    node.memset = {memory.dptr, 0, 7, 4, 16, 1};
    CHECK(cudaGraphAddNode(&fill, graph, &allocation, nullptr, 1, &node));
    cudaGraphExec_t executable;
    CHECK(cudaGraphInstantiate(&executable, graph, 0));
    SHOW(cudaGraphLaunch(executable, 0));
    int value = 0;
    CHECK(cudaMemcpy(&value, memory.dptr, 4, cudaMemcpyDeviceToHost));
    printf("the graph's memory holds %d\n", value);
    SHOW(cudaGraphLaunch(executable, 0));
    SHOW(cudaFree(memory.dptr));
    SHOW(cudaGraphLaunch(executable, 0));
}

void capturedNode()
{
    DeviceArray<int> array(32);
    int* numbers = array;
    cudaGraph_t graph;
    CHECK(cudaStreamBeginCapture(cudaStreamPerThread, cudaStreamCaptureModeGlobal));
    scale<<<1, 32, 0, cudaStreamPerThread>>>(numbers, 1, 1);
    CHECK(cudaStreamEndCapture(cudaStreamPerThread, &graph));
    cudaGraphNode_t node;
    size_t count = 1;
    CHECK(cudaGraphGetNodes(graph, &node, &count));
    cudaKernelNodeParams launch;
    CHECK(cudaGraphKernelNodeGetParams(node, &launch));
    char offset = 9;
    double factor = 1;
    void* arguments[] = {&numbers, &offset, &factor};
    launch.kernelParams = arguments;
    CHECK(cudaGraphKernelNodeSetParams(node, &launch));
    cudaGraphExec_t executable;
    CHECK(cudaGraphInstantiate(&executable, graph));
    CHECK(cudaGraphLaunch(executable, 0));
    array.expectAll("with new arguments", 9);
}

void untypedLaunches()
{
    DeviceArray<int> array(32);
    int* numbers = array;
    char offset = 1;
    double factor = 2;
    void* arguments[] = {&numbers, &offset, &factor};
    CHECK(cudaLaunchKernel((void*)scale, 1, 32, arguments, 0, 0));
    CHECK(cudaLaunchCooperativeKernel((void*)scale, 1, 32, arguments));
    CHECK(cudaLaunchCooperativeKernel(scale, 1, 32, arguments));
    cudaLaunchAttribute attribute = {};
    attribute.id = cudaLaunchAttributeCooperative;
    attribute.val.cooperative = 1;
    cudaLaunchConfig_t config = {dim3(1), dim3(32), 0, 0, &attribute, 1};
    CHECK(cudaLaunchKernelEx(&config, scale, numbers, 1, 2));
    CHECK(cudaLaunchKernelExC(&config, (void*)scale, arguments));
    array.expectAll("five launches", 31);
    SHOW(cudaLaunchCooperativeKernel((void*)scale, 100000, 32, arguments));

    cudaFuncAttributes attributes;
    CHECK(cudaFuncGetAttributes(&attributes, sum));
    printf("%zu shared bytes, %d more, %d threads\n", attributes.sharedSizeBytes, attributes.maxDynamicSharedSizeBytes,
        attributes.maxThreadsPerBlock);
    for (int threads : {32, 256, 512}) {
        int blocks = -1;
        CHECK(cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(&blocks, sum, threads, 5100, 0));
        printf("%d blocks of %d\n", blocks, threads);
    }
    int grid = 0, block = 0;
    size_t bytes = 0;
    CHECK(cudaOccupancyMaxPotentialBlockSize(&grid, &block, sum));
    CHECK(cudaOccupancyAvailableDynamicSMemPerBlock(&bytes, sum, 2, 32));
    printf("best block %d, with %zu bytes to spare\n", block, bytes);
    SHOW(cudaFuncSetAttribute(sum, cudaFuncAttributeMaxDynamicSharedMemorySize, 200 << 10));
}

int main()
{
    explicitNodes();
    memoryNodes();
    capturedNode();
    untypedLaunches();
}
