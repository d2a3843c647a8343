// Finds the highest score; bug: the comparison and the atomic exchange are two separate steps.
#include <cstdio>
__global__ void highest(const int* scores, int n, int* best)
{
    int i = threadIdx.x + blockDim.x * blockIdx.x;
    if (i >= n) return;
    if (scores[i] > *best) // fault
        atomicExch(best, scores[i]); // fault
}
int main()
{
    const int n = 3000;
    int *scores, *best;
    cudaMallocManaged(&scores, n * sizeof(int));
    cudaMallocManaged(&best, sizeof(int));
    for (int i = 0; i < n; i++) scores[i] = i * 7919 % 10007;
    *best = -1;
    highest<<<(n + 127) / 128, 128>>>(scores, n, best);
    cudaDeviceSynchronize();
    printf("record: %d\n", *best);
    return 0;
}
