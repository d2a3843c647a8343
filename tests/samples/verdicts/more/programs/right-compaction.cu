// Collects the multiples of seven by atomics, copies the whole buffer back, and sorts only the used part.
#include <algorithm>
__global__ void collect(int* out, int* used, int n)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n && i % 7 == 0) out[atomicAdd(used, 1)] = i;
}
int main()
{
    const int n = 7000;
    int h[n], count = 0, *out, *used;
    cudaMalloc(&out, sizeof h);
    cudaMalloc(&used, sizeof(int));
    cudaMemset(used, 0, sizeof(int));
    collect<<<28, 256>>>(out, used, n);
    cudaMemcpy(&count, used, sizeof(int), cudaMemcpyDeviceToHost);
    cudaMemcpy(h, out, sizeof h, cudaMemcpyDeviceToHost);
    if (count != 1000) return 1;
    std::sort(h, h + count);
    for (int k = 0; k < count; k++)
        if (h[k] != 7 * k) return 1;
    return 0;
}
