// Finds a float maximum with a compare-and-swap loop that starts from a plain read.
__device__ void raiseTo(int* bits, float v)
{
    int seen = *bits;
    while (__int_as_float(seen) < v) {
        int before = atomicCAS(bits, seen, __float_as_int(v));
        if (before == seen) break;
        seen = before;
    }
}
__global__ void warmest(float* top)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    raiseTo((int*)top, (i * 31 % 1000) * 0.25f - 100.0f);
}
int main()
{
    float h = -1e30f, *top;
    cudaMalloc(&top, sizeof h);
    cudaMemcpy(top, &h, sizeof h, cudaMemcpyHostToDevice);
    warmest<<<8, 256>>>(top);
    cudaMemcpy(&h, top, sizeof h, cudaMemcpyDeviceToHost);
    return h != 149.75f;
}
