#include "check.h"

constexpr int chunk = 256;

__global__ void add(int* values, int amount)
{
    values[blockIdx.x * blockDim.x + threadIdx.x] += amount;
}

int main()
{
    int least = 0, greatest = 0;
    CHECK(cudaDeviceGetStreamPriorityRange(&least, &greatest));
    cudaStream_t streams[4] = {nullptr, nullptr, nullptr, cudaStreamPerThread};
    CHECK(cudaStreamCreate(&streams[0]));
    CHECK(cudaStreamCreateWithFlags(&streams[1], cudaStreamNonBlocking));
    CHECK(cudaStreamCreateWithPriority(&streams[2], cudaStreamDefault, greatest));

    int* host = nullptr;
    CHECK(cudaMallocHost(&host, 4 * chunk * sizeof(int)));
    DeviceArray<int> device(4 * chunk);
    for (int part = 0; part < 4; ++part) {
        int* onHost = host + part * chunk;
        int* onDevice = device + part * chunk;
        // The host fills one chunk while the earlier ones are under way.
        for (int i = 0; i < chunk; ++i)
            onHost[i] = i;
        CHECK(cudaMemcpyAsync(onDevice, onHost, chunk * sizeof(int), cudaMemcpyHostToDevice, streams[part]));
        add<<<2, chunk / 2, 0, streams[part]>>>(onDevice, 1000 * part);
        CHECK(cudaMemcpyAsync(onHost, onDevice, chunk * sizeof(int), cudaMemcpyDeviceToHost, streams[part]));
    }

    for (int part = 0; part < 4; ++part) {
        if (part % 2)
            CHECK(cudaStreamSynchronize(streams[part]));
        while (cudaStreamQuery(streams[part]) == cudaErrorNotReady) { }
        for (int i = 0; i < chunk; ++i)
            EXPECT(host[part * chunk + i] == 1000 * part + i);
        printf("stream %d: last %d\n", part, host[part * chunk + chunk - 1]);
    }
    for (int part = 0; part < 3; ++part)
        CHECK(cudaStreamDestroy(streams[part]));
    CHECK(cudaFreeHost(host));
}
