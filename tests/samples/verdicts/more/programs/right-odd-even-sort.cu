// Sorts in shared memory until a vote finds no swap, with barriers inside a data-dependent loop.
const int LEN = 128;
__global__ void brickSort(int* a)
{
    __shared__ int s[LEN];
    int t = threadIdx.x, swapped;
    s[t] = a[t];
    s[t + LEN / 2] = a[t + LEN / 2];
    do {
        swapped = 0;
        for (int i = 2 * t; i < 2 * t + 2; i++) {
            __syncthreads();
            if (i + 1 < LEN && s[i] > s[i + 1]) {
                int big = s[i];
                s[i] = s[i + 1];
                s[i + 1] = big;
                swapped = 1;
            }
        }
    } while (__syncthreads_or(swapped));
    a[t] = s[t];
    a[t + LEN / 2] = s[t + LEN / 2];
}
int main()
{
    int* a;
    cudaMallocManaged(&a, LEN * sizeof(int));
    for (int i = 0; i < LEN; i++) a[i] = i * 45 % LEN;
    brickSort<<<1, LEN / 2>>>(a);
    cudaDeviceSynchronize();
    for (int i = 0; i < LEN; i++)
        if (a[i] != i) return 1;
    return 0;
}
