// Finds each point's nearest centre, using locals that are set on the first pass and only in active threads.
__global__ void nearest(const int* centre, int k, int* label, int n)
{
    __shared__ int c[8];
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    int position, best, bestGap;
    if (i < n) position = 2 * i + 1;
    if (threadIdx.x < k) c[threadIdx.x] = centre[threadIdx.x];
    __syncthreads();
    if (i >= n) return;
    for (int j = 0; j < k; j++) {
        int gap = abs(position - c[j]);
        if (j == 0 || gap < bestGap) best = j, bestGap = gap;
    }
    label[i] = best;
}
int main()
{
    int *centre, *label;
    cudaMallocManaged(&centre, 5 * sizeof(int));
    cudaMallocManaged(&label, 250 * sizeof(int));
    for (int j = 0; j < 5; j++) centre[j] = 50 + 100 * j;
    nearest<<<4, 64>>>(centre, 5, label, 250);
    cudaDeviceSynchronize();
    for (int i = 0; i < 250; i++)
        if (label[i] != i / 50) return 1;
    return 0;
}
