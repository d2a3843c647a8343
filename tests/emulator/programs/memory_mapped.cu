#include "check.h"

__global__ void square(int* values)
{
    values[threadIdx.x] *= values[threadIdx.x];
}

void squareInPlace(const char* name, int* host)
{
    for (int i = 0; i < 64; ++i)
        host[i] = i;
    int* device = nullptr;
    CHECK(cudaHostGetDevicePointer(&device, host, 0));
    square<<<1, 64>>>(device);
    finishKernels();
    for (int i = 0; i < 64; ++i)
        EXPECT(host[i] == i * i);
    printf("%s: last %d\n", name, host[63]);
}

int main()
{
    CHECK(cudaSetDeviceFlags(cudaDeviceMapHost));
    int* mapped = nullptr;
    CHECK(cudaHostAlloc(&mapped, 64 * sizeof(int), cudaHostAllocMapped));
    squareInPlace("mapped", mapped);
    CHECK(cudaFreeHost(mapped));

    int* page = static_cast<int*>(aligned_alloc(4096, 4096));
    CHECK(cudaHostRegister(page, 4096, cudaHostRegisterMapped));
    squareInPlace("registered", page);
    CHECK(cudaHostUnregister(page));
    free(page);
}
