// Does 100 launches and 2 copies inside NVTX ranges, and then ends in the way that its argument names.
#include <nvtx3/nvToolsExt.h>

#include <cstdio>
#include <cstdlib>
#include <string>
#include <unistd.h>

__global__ void count(int* counter)
{
    atomicAdd(counter, 1);
}

__global__ void spin(volatile int* counter)
{
    while (*counter >= 0) { }
}

int main(int argc, char** argv)
{
    const std::string ending = argc > 1 ? argv[1] : "";
    nvtxRangePushA("everything");
    int total = 0;
    int* counter = nullptr;
    cudaMalloc(&counter, sizeof total);
    nvtxRangePushA("counting");
    cudaMemcpy(counter, &total, sizeof total, cudaMemcpyHostToDevice);
    for (int i = 0; i < 100; ++i)
        count<<<1, 32>>>(counter);
    cudaMemcpy(&total, counter, sizeof total, cudaMemcpyDeviceToHost);
    nvtxRangePop();
    std::printf("%d\n", total);

    if (ending == "crash")
        *static_cast<volatile int*>(nullptr) = 1;
    if (ending == "abort")
        std::abort();
    if (ending == "hang")
        spin<<<1, 1>>>(counter);
    if (ending == "fault")
        count<<<1, 1>>>(nullptr);
    if (ending == "reset")
        cudaDeviceReset();
    if (ending == "vanish") {
        sleep(1);
        _exit(0);
    }
    cudaDeviceSynchronize();
    nvtxRangePop();
}
