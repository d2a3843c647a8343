#include "check.h"

__global__ void waitAndAdd(int* value, int amount)
{
    const long long start = clock64();
    while (clock64() - start < 10000) { }
    *value = *value * 10 + amount;
}

int main()
{
    cudaStream_t first, second;
    cudaEvent_t start, handOver, stop;
    CHECK(cudaStreamCreate(&first));
    CHECK(cudaStreamCreate(&second));
    CHECK(cudaEventCreate(&start));
    CHECK(cudaEventCreateWithFlags(&handOver, cudaEventDisableTiming));
    CHECK(cudaEventCreateWithFlags(&stop, cudaEventBlockingSync));

    int* value = nullptr;
    CHECK(cudaMallocHost(&value, sizeof *value));
    *value = 0;
    CHECK(cudaEventRecord(start, first));
    waitAndAdd<<<1, 1, 0, first>>>(value, 1);
    CHECK(cudaEventRecord(handOver, first));
    CHECK(cudaStreamWaitEvent(second, handOver, 0));
    waitAndAdd<<<1, 1, 0, second>>>(value, 2);
    CHECK(cudaEventRecord(stop, second));
    CHECK(cudaEventSynchronize(stop));
    CHECK(cudaEventQuery(handOver));

    float milliseconds = 0;
    CHECK(cudaEventElapsedTime(&milliseconds, start, stop));
    EXPECT(milliseconds > 0 && *value == 12);
    printf("value %d\n", *value);
    CHECK(cudaEventDestroy(start));
    CHECK(cudaEventDestroy(handOver));
    CHECK(cudaEventDestroy(stop));
    CHECK(cudaFreeHost(value));
}
