// Sums 1000 values by blocks; bug: threads past the end leave their shared slots unwritten, yet those are added.
#include <cstdio>
__global__ void total(const float* in, int n, float* out)
{
    __shared__ float s[256]; // fault
    int t = threadIdx.x, i = blockIdx.x * 256 + t;
    if (i < n) s[t] = in[i]; // fault
    for (int step = 128; step; step >>= 1) {
        __syncthreads();
        if (t < step) s[t] += s[t + step]; // fault
    }
    if (t == 0) atomicAdd(out, s[0]); // fault
}
int main()
{
    float *in, *out;
    cudaMallocManaged(&in, 1000 * sizeof(float));
    cudaMallocManaged(&out, sizeof(float));
    for (int i = 0; i < 1000; i++) in[i] = 0.5f;
    *out = 0;
    total<<<4, 256>>>(in, 1000, out);
    cudaDeviceSynchronize();
    printf("%f\n", *out);
    return 0;
}
