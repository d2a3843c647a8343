#include "check.h"

__global__ void triple(int* value)
{
    *value *= 3;
}

void CUDART_CB increment(void* value)
{
    ++*static_cast<int*>(value);
}

void CUDART_CB report(cudaStream_t, cudaError_t status, void* value)
{
    printf("callback: status %d, value %d\n", status, *static_cast<int*>(value));
}

int main()
{
    int* value = nullptr;
    cudaStream_t stream;
    CHECK(cudaMallocHost(&value, sizeof *value));
    CHECK(cudaStreamCreate(&stream));
    *value = 2;
    triple<<<1, 1, 0, stream>>>(value);
    CHECK(cudaLaunchHostFunc(stream, increment, value));
    triple<<<1, 1, 0, stream>>>(value);
    CHECK(cudaStreamAddCallback(stream, report, value, 0));
    CHECK(cudaStreamSynchronize(stream));
    EXPECT(*value == 21);
    CHECK(cudaStreamDestroy(stream));
    CHECK(cudaFreeHost(value));
}
