// Finds an index that holds the key; bug: several threads store different indices, so the answer depends on their order.
#include <cstdio>
__global__ void find(const int* data, int key, int* where)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (data[i] == key) *where = i; // fault
}
int main()
{
    int *data, *where;
    cudaMallocManaged(&data, 2048 * sizeof(int));
    cudaMallocManaged(&where, sizeof(int));
    for (int i = 0; i < 2048; i++) data[i] = i % 300;
    *where = -1;
    find<<<8, 256>>>(data, 42, where);
    cudaDeviceSynchronize();
    bool ok = *where >= 0 && data[*where] == 42;
    puts(ok ? "found" : "missed");
    return !ok;
}
