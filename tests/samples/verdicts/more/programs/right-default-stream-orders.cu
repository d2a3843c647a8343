// Relies on the legacy default stream to order work between two blocking streams, with no events.
__global__ void affine(int* v, int times, int plus)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    v[i] = v[i] * times + plus;
}
int main()
{
    int h[512] = {}, *d;
    cudaMalloc(&d, sizeof h);
    cudaStream_t a, b;
    cudaStreamCreate(&a);
    cudaStreamCreate(&b);
    cudaMemset(d, 0, sizeof h);
    affine<<<4, 128, 0, a>>>(d, 1, 3);
    affine<<<4, 128>>>(d, 5, 1);
    affine<<<4, 128, 0, b>>>(d, 2, 7);
    cudaMemcpy(h, d, sizeof h, cudaMemcpyDeviceToHost);
    for (int v : h)
        if (v != 39) return 1;
    return 0;
}
