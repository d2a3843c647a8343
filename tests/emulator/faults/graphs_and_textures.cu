#include "cases.h"

__global__ void add(int* numbers)
{
    numbers[threadIdx.x] += 1; // unorderedKernels finds stream-race
}

__global__ void look(const int* numbers, int* seen)
{
    seen[threadIdx.x] = numbers[threadIdx.x]; // afterGraphFrees finds use-after-free
}

cudaStream_t stream, side;

template <typename Work>
void launchTwice(Work work)
{
    cudaStreamCreate(&stream);
    cudaStreamCreate(&side);
    cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal);
    work();
    cudaGraph_t graph;
    cudaStreamEndCapture(stream, &graph);
    cudaGraphExec_t executable;
    cudaGraphInstantiate(&executable, graph);
    cudaGraphLaunch(executable, stream);
    cudaGraphLaunch(executable, side);
}

void waitFor(cudaStream_t first, cudaStream_t then)
{
    cudaEvent_t event;
    cudaEventCreate(&event);
    cudaEventRecord(event, first);
    cudaStreamWaitEvent(then, event);
}

void unorderedKernels()
{
    int* numbers = zeros(8);
    launchTwice([&] {
        waitFor(stream, side);
        add<<<1, 8, 0, stream>>>(numbers); // unorderedKernels also
        add<<<1, 8, 0, side>>>(numbers);
        waitFor(side, stream);
    });
}

void unorderedMemset()
{
    int* numbers = zeros(8);
    launchTwice([&] {
        waitFor(stream, side);
        add<<<1, 8, 0, stream>>>(numbers); // unorderedMemset also
        cudaMemsetAsync(numbers, 0, 32, side); // unorderedMemset finds stream-race
        waitFor(side, stream);
    });
}

void diamond() // diamond passes
{
    int* left = zeros(8);
    int* right = zeros(8);
    launchTwice([&] {
        look<<<1, 8, 0, stream>>>(left, right);
        waitFor(stream, side);
        add<<<1, 8, 0, stream>>>(left);
        add<<<1, 8, 0, side>>>(right);
        waitFor(side, stream);
        look<<<1, 8, 0, stream>>>(right, left);
    });
    add<<<1, 8>>>(right);
}

void readBeforeGraphEnds()
{
    int* numbers = nullptr;
    cudaMallocManaged(&numbers, 32);
    launchTwice([&] { add<<<1, 8, 0, stream>>>(numbers); }); // readBeforeGraphEnds also
    printf("%d\n", numbers[0]); // readBeforeGraphEnds finds read-before-sync
}

void afterGraphFrees()
{
    int* seen = zeros(8);
    launchTwice([&] {
        int* scratch = nullptr;
        cudaMallocAsync(&scratch, 32, stream);
        cudaFreeAsync(scratch, stream); // afterGraphFrees also
        look<<<1, 8, 0, stream>>>(scratch, seen);
    });
}

void capturedArguments()
{
    int* numbers = zeros(8);
    launchTwice([&] {
        add<<<1, 8, 0, stream>>>(numbers);
        cudaStreamCaptureStatus status;
        const cudaGraphNode_t* latest = nullptr;
        cudaStreamGetCaptureInfo(stream, &status, nullptr, nullptr, &latest);
        cudaKernelNodeParams launch;
        cudaGraphKernelNodeGetParams(latest[0], &launch);
        printf("%p\n", launch.kernelParams[0]); // capturedArguments finds unsupported kernelParams
    });
}

void waitDuringCapture()
{
    launchTwice([] {
        cudaDeviceSynchronize(); // waitDuringCapture finds call-failed cudaErrorStreamCaptureUnsupported
    });
}

__global__ void fetchAll(cudaTextureObject_t texture, int* seen)
{
    // destroyedTexture finds no-such-texture
    // freedTexture finds use-after-free
    // unwrittenTexture finds unwritten-read
    // textureTooLong finds global-out-of-bounds
    seen[threadIdx.x] = tex1Dfetch<int>(texture, threadIdx.x);
}

cudaTextureObject_t textureOver(int* numbers, int count)
{
    cudaResourceDesc resource = {cudaResourceTypeLinear};
    resource.res.linear = {numbers, cudaCreateChannelDesc<int>(), count * sizeof(int)};
    const cudaTextureDesc description = {};
    cudaTextureObject_t texture = 0;
    cudaCreateTextureObject(&texture, &resource, &description, nullptr);
    return texture;
}

void destroyedTexture()
{
    const cudaTextureObject_t texture = textureOver(zeros(8), 8);
    cudaDestroyTextureObject(texture);
    fetchAll<<<1, 8>>>(texture, zeros(8));
}

void freedTexture()
{
    int* numbers = zeros(8);
    const cudaTextureObject_t texture = textureOver(numbers, 8);
    cudaFree(numbers);
    fetchAll<<<1, 8>>>(texture, zeros(8));
}

void unwrittenTexture()
{
    int* numbers = nullptr;
    cudaMalloc(&numbers, 32);
    fetchAll<<<1, 8>>>(textureOver(numbers, 8), zeros(8));
}

void textureTooLong()
{
    fetchAll<<<1, 16>>>(textureOver(zeros(8), 16), zeros(16));
}

void pastTheTexturesEnd() // pastTheTexturesEnd passes
{
    fetchAll<<<1, 16>>>(textureOver(zeros(8), 8), zeros(16));
}

__global__ void sampleLine(cudaTextureObject_t texture, int* seen)
{
    *seen = tex1D<int>(texture, 0); // wrongFetch finds texture-shape tex1D
}

void wrongFetch()
{
    sampleLine<<<1, 1>>>(textureOver(zeros(8), 8), zeros(1));
}

__global__ void paint(cudaSurfaceObject_t surface, int step)
{
    // surfaceInElements finds surface-place 4 bytes at (1,0,0)
    // surfaceRace finds global-race
    surf2Dwrite(static_cast<int>(threadIdx.x), surface, threadIdx.x * step, 0);
}

cudaSurfaceObject_t smallSurface()
{
    cudaResourceDesc resource = {cudaResourceTypeArray};
    const cudaChannelFormatDesc format = cudaCreateChannelDesc<int>();
    cudaMallocArray(&resource.res.array.array, &format, 8, 8, cudaArraySurfaceLoadStore);
    cudaSurfaceObject_t surface = 0;
    cudaCreateSurfaceObject(&surface, &resource);
    return surface;
}

void surfaceInElements()
{
    paint<<<1, 8>>>(smallSurface(), 1);
}

void surfaceRace()
{
    paint<<<1, 8>>>(smallSurface(), 0);
}

void textureOverGraphMemory() // textureOverGraphMemory passes
{
    int* seen = zeros(8);
    launchTwice([&] {
        int* scratch = nullptr;
        cudaMallocAsync(&scratch, 32, stream);
        cudaMemsetAsync(scratch, 1, 32, stream);
        waitFor(stream, side);
        fetchAll<<<1, 8, 0, side>>>(textureOver(scratch, 8), seen);
        waitFor(side, stream);
        cudaFreeAsync(scratch, stream);
    });
    assert(fetch(seen) == 0x01010101);
}

void graphFreesTooSoon()
{
    launchTwice([] {
        int* scratch = nullptr;
        cudaMallocAsync(&scratch, 32, stream);
        waitFor(stream, side);
        cudaMemsetAsync(scratch, 0, 32, side); // graphFreesTooSoon also
        cudaFreeAsync(scratch, stream); // graphFreesTooSoon finds stream-race add a dependency
        waitFor(side, stream);
    });
}

void launchOutsideCapture()
{
    int* numbers = zeros(8);
    launchTwice([&] {
        add<<<1, 8>>>(numbers); // launchOutsideCapture finds launch-failed the stream that is being captured
    });
}

int main(int, char** arguments)
{
    return runCase(arguments[1],
        {CASE(unorderedKernels), CASE(unorderedMemset), CASE(diamond), CASE(readBeforeGraphEnds), CASE(afterGraphFrees),
            CASE(capturedArguments), CASE(waitDuringCapture), CASE(destroyedTexture), CASE(freedTexture),
            CASE(unwrittenTexture), CASE(textureTooLong), CASE(pastTheTexturesEnd), CASE(wrongFetch),
            CASE(surfaceInElements), CASE(surfaceRace), CASE(textureOverGraphMemory), CASE(graphFreesTooSoon),
            CASE(launchOutsideCapture)});
}
