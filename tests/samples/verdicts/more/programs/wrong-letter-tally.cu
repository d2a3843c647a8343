// Counts letters in a text; bug: the shared bins are incremented without atomics.
#include <cstdio>
__global__ void tally(const char* text, int len, int* counts)
{
    __shared__ int bins[26];
    if (threadIdx.x < 26) bins[threadIdx.x] = 0;
    __syncthreads();
    for (int i = threadIdx.x; i < len; i += blockDim.x)
        bins[text[i] - 'a']++; // fault
    __syncthreads();
    if (threadIdx.x < 26) counts[threadIdx.x] = bins[threadIdx.x];
}
int main()
{
    char text[900], *d_text;
    int counts[26], *d_counts;
    for (int i = 0; i < 900; i++) text[i] = 'a' + i * i % 26;
    cudaMalloc(&d_text, sizeof text);
    cudaMalloc(&d_counts, sizeof counts);
    cudaMemcpy(d_text, text, sizeof text, cudaMemcpyHostToDevice);
    tally<<<1, 128>>>(d_text, 900, d_counts);
    cudaMemcpy(counts, d_counts, sizeof counts, cudaMemcpyDeviceToHost);
    printf("a occurs %d times\n", counts[0]);
    return 0;
}
