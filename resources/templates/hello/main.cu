#include <cuda_runtime.h>

#include <cstdio>

// A kernel: a function that the CPU starts, and that many GPU threads run at once.
__global__ void sayHello()
{
    printf("Hello from thread %u of block %u\n", threadIdx.x, blockIdx.x);
}

// CUDA reports errors only to those who ask.
static bool succeeded(cudaError_t status, const char* doing)
{
    if (status != cudaSuccess)
        std::fprintf(stderr, "%s failed: %s (%s)\n", doing, cudaGetErrorString(status), cudaGetErrorName(status));
    return status == cudaSuccess;
}

// A GPU is usable if it is free, and this program has code for its architecture.
static bool selectUsableGpu()
{
    int count = 0;
    if (!succeeded(cudaGetDeviceCount(&count), "Counting the GPUs"))
        return false;
    for (int index = 0; index < count; ++index) {
        cudaDeviceProp gpu;
        cudaFuncAttributes kernel;
        if (succeeded(cudaGetDeviceProperties(&gpu, index), "Describing a GPU")
            && succeeded(cudaSetDevice(index), "Selecting a GPU")
            && succeeded(cudaFuncGetAttributes(&kernel, sayHello), "Loading the kernel")) {
            std::printf("Using GPU %d: %s, compute capability %d.%d\n", index, gpu.name, gpu.major, gpu.minor);
            return true;
        }
        cudaGetLastError(); // forget this GPU's error before trying the next
    }
    std::fprintf(stderr, "No GPU is usable.\n");
    return false;
}

int main()
{
    if (!selectUsableGpu())
        return 1;
    sayHello<<<2, 4>>>(); // 2 blocks of 4 threads
    // A launch returns at once. What the kernel prints appears when the CPU waits for it.
    return succeeded(cudaGetLastError(), "The launch") && succeeded(cudaDeviceSynchronize(), "The kernel") ? 0 : 1;
}
