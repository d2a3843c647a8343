// Uploads batches through one pinned buffer; bug: the host refills it while the last copy may still be running.
#include <cstdio>
__global__ void accumulate(const int* batch, int* total)
{
    atomicAdd(total, batch[blockIdx.x * blockDim.x + threadIdx.x]);
}
int main()
{
    const int n = 2048;
    int *staging, *batch, *total, sum;
    cudaMallocHost(&staging, n * sizeof(int));
    cudaMalloc(&batch, n * sizeof(int));
    cudaMalloc(&total, sizeof(int));
    cudaStream_t s;
    cudaStreamCreate(&s);
    cudaMemsetAsync(total, 0, sizeof(int), s);
    for (int b = 1; b <= 4; b++) {
        for (int i = 0; i < n; i++) staging[i] = b; // fault
        cudaMemcpyAsync(batch, staging, n * sizeof(int), cudaMemcpyHostToDevice, s); // fault
        accumulate<<<n / 256, 256, 0, s>>>(batch, total);
    }
    cudaStreamSynchronize(s);
    cudaMemcpy(&sum, total, sizeof sum, cudaMemcpyDeviceToHost);
    printf("total %d\n", sum);
    return 0;
}
