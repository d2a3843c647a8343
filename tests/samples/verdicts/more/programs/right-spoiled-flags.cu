// Finds spoiled batches with a shared flag and a global flag that many threads set to true.
#include <cstdio>
__device__ bool anySpoiled;
__global__ void inspect(const int* reading, int* spoiled)
{
    __shared__ bool bad;
    if (threadIdx.x == 0) bad = false;
    __syncthreads();
    if (reading[blockIdx.x * blockDim.x + threadIdx.x] < 0) bad = true, anySpoiled = true;
    __syncthreads();
    spoiled[blockIdx.x] = bad;
}
int main()
{
    int *reading, *spoiled;
    cudaMallocManaged(&reading, 6 * 96 * sizeof(int));
    cudaMallocManaged(&spoiled, 6 * sizeof(int));
    for (int i = 0; i < 6 * 96; i++) reading[i] = i / 96 % 2 && i % 5 == 0 ? -1 : i;
    inspect<<<6, 96>>>(reading, spoiled);
    cudaDeviceSynchronize();
    bool ok = false;
    cudaMemcpyFromSymbol(&ok, anySpoiled, sizeof ok);
    for (int b = 0; b < 6; b++) ok = ok && spoiled[b] == b % 2;
    puts(ok ? "passed" : "failed");
    return !ok;
}
