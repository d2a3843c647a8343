// Scans a block with warp shuffles, passing the warps' totals through a partly filled shared array.
__device__ int warpScan(int v)
{
    for (int d = 1; d < 32; d <<= 1) {
        int below = __shfl_up_sync(~0u, v, d);
        if (threadIdx.x % 32 >= d) v += below;
    }
    return v;
}
__global__ void scan(int* out)
{
    __shared__ int totals[32];
    int t = threadIdx.x, v = warpScan(t + 1);
    if (t % 32 == 31) totals[t / 32] = v;
    __syncthreads();
    if (t < 32) totals[t] = warpScan(totals[t]); // the unused upper slots never reach the lower ones
    __syncthreads();
    out[t] = t < 32 ? v : v + totals[t / 32 - 1];
}
int main()
{
    int h[160] = {}, *d;
    cudaMalloc(&d, sizeof h);
    scan<<<1, 160>>>(d);
    cudaMemcpy(h, d, sizeof h, cudaMemcpyDeviceToHost);
    for (int i = 0; i < 160; i++)
        if (h[i] != (i + 1) * (i + 2) / 2) return 1;
    return 0;
}
