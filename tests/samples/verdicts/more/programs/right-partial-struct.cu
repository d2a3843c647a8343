// Stores the digits of numbers in partly filled local structs, copied out whole with their unused slots.
struct Digits {
    char count;
    int digit[6];
};
__global__ void split(Digits* out)
{
    Digits d;
    d.count = 0;
    for (int v = threadIdx.x * 97; v > 0; v /= 10) d.digit[(int)d.count++] = v % 10;
    out[threadIdx.x] = d;
}
int main()
{
    Digits h[128], *d;
    cudaMalloc(&d, sizeof h);
    split<<<1, 128>>>(d);
    if (cudaMemcpy(h, d, sizeof h, cudaMemcpyDeviceToHost) != cudaSuccess) return 2;
    for (int i = 0; i < 128; i++) {
        int v = 0;
        for (int k = h[i].count - 1; k >= 0; k--) v = v * 10 + h[i].digit[k];
        if (v != i * 97) return 1;
    }
    return 0;
}
