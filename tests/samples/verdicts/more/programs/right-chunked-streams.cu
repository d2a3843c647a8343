// Inverts an image in odd-sized disjoint chunks on four streams, checking each chunk while others still run.
__global__ void invert(unsigned char* p, int n)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) p[i] = 255 - p[i];
}
int main()
{
    const int chunk = 5003;
    unsigned char *h, *d;
    cudaMallocHost(&h, 4 * chunk);
    cudaMalloc(&d, 4 * chunk);
    cudaStream_t s[4];
    for (int k = 0; k < 4; k++) {
        int at = k * chunk;
        cudaStreamCreate(&s[k]);
        for (int i = at; i < at + chunk; i++) h[i] = i % 251;
        cudaMemcpyAsync(d + at, h + at, chunk, cudaMemcpyHostToDevice, s[k]);
        invert<<<20, 256, 0, s[k]>>>(d + at, chunk);
        cudaMemcpyAsync(h + at, d + at, chunk, cudaMemcpyDeviceToHost, s[k]);
    }
    int bad = 0;
    for (int k = 0; k < 4; k++) {
        cudaStreamSynchronize(s[k]);
        for (int i = k * chunk; i < (k + 1) * chunk; i++) bad += h[i] != 255 - i % 251;
    }
    return bad != 0;
}
