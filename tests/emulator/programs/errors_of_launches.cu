#include "check.h"

__global__ void mark(int* ran)
{
    *ran = 1;
}

void launchBadly(const char* name, dim3 grid, dim3 block, int* ran)
{
    mark<<<grid, block>>>(ran);
    const cudaError_t error = cudaPeekAtLastError();
    // CUDA 12 gives the first and CUDA 13 the second.
    EXPECT(error == cudaErrorInvalidConfiguration || error == cudaErrorInvalidValue);
    // The launch never reached the device, so only cudaGetLastError tells of it, and only once.
    CHECK(cudaDeviceSynchronize());
    EXPECT(cudaGetLastError() == error);
    CHECK(cudaGetLastError());
    printf("%s: refused\n", name);
}

int main()
{
    DeviceArray<int> ran(1);
    launchBadly("no threads", 1, 0, ran);
    launchBadly("1025 threads", 1, 1025, ran);
    launchBadly("32 x 32 x 2 threads", 1, {32, 32, 2}, ran);
    launchBadly("65 threads in z", 1, {1, 1, 65}, ran);
    launchBadly("no blocks", 0, 1, ran);
    launchBadly("65536 blocks in y", {1, 65536}, 1, ran);

    mark<<<1, 1, 48 * 1024 + 1>>>(ran);
    printf("too much shared memory: %s\n", cudaGetErrorName(cudaGetLastError()));
    ran.expectAll("none ran", 0);
    mark<<<1, 1, 48 * 1024>>>(ran);
    ran.expectAll("a good launch", 1);
}
