#include "check.h"

#define SHOW(call) show(#call, call)

void show(const char* call, cudaError_t error)
{
    EXPECT(cudaGetLastError() == error);
    CHECK(cudaGetLastError());
    printf("%s: %d, %s, %s\n", call, error, cudaGetErrorName(error), cudaGetErrorString(error));
}

int main()
{
    DeviceArray<char> device(64);
    char host[64] = {};
    void* pointer = nullptr;
    int number = 0;
    cudaDeviceProp card;
    SHOW(cudaMalloc(&pointer, 0));
    SHOW(cudaMalloc(&pointer, 1ull << 46));
    SHOW(cudaMallocManaged(&pointer, 4, 0));
    SHOW(cudaFree(nullptr));
    SHOW(cudaMemcpy(device, host, 0, cudaMemcpyHostToDevice));
    SHOW(cudaMemcpy(device, host, 4, cudaMemcpyKind(7)));
    SHOW(cudaMemcpy2D(device, 8, host, 16, 16, 2, cudaMemcpyHostToDevice));
    SHOW(cudaGetSymbolAddress(&pointer, number));
    SHOW(cudaHostUnregister(host));
    SHOW(cudaHostGetDevicePointer(&pointer, host, 0));
    SHOW(cudaSetDevice(99));
    SHOW(cudaGetDeviceProperties(&card, -1));
    SHOW(cudaDeviceGetAttribute(&number, cudaDevAttrWarpSize, 99));
    SHOW(cudaGetDeviceCount(nullptr));

    cudaStream_t stream;
    cudaEvent_t unrecorded, untimed;
    float milliseconds = 0;
    CHECK(cudaEventCreate(&unrecorded));
    CHECK(cudaEventCreateWithFlags(&untimed, cudaEventDisableTiming));
    CHECK(cudaEventRecord(untimed));
    finishKernels();
    SHOW(cudaEventQuery(unrecorded));
    SHOW(cudaEventElapsedTime(&milliseconds, unrecorded, unrecorded));
    SHOW(cudaEventElapsedTime(&milliseconds, untimed, untimed));
    SHOW(cudaEventRecord(nullptr));
    SHOW(cudaStreamDestroy(0));
    SHOW(cudaStreamCreateWithFlags(&stream, 8));
}
