#include "check.h"

__global__ void negate(int* values)
{
    values[threadIdx.x] *= -1;
}

int main()
{
    const size_t bytes = 64 * sizeof(int);
    int *input = nullptr, *output = nullptr;
    CHECK(cudaMallocHost(&input, bytes));
    CHECK(cudaHostAlloc(&output, bytes, cudaHostAllocPortable));
    for (int i = 0; i < 64; ++i)
        input[i] = i;

    DeviceArray<int> values(64);
    CHECK(cudaMemcpyAsync(values, input, bytes, cudaMemcpyHostToDevice));
    negate<<<1, 64>>>(values);
    CHECK(cudaMemcpyAsync(output, values, bytes, cudaMemcpyDefault));
    CHECK(cudaStreamSynchronize(0));
    for (int i = 0; i < 64; ++i)
        EXPECT(output[i] == -input[i]);
    printf("last %d\n", output[63]);
    CHECK(cudaFreeHost(input));
    CHECK(cudaFreeHost(output));
}
