// Sieves primes, skipping factors already crossed out, with many threads crossing out the same number.
#include <stdio.h>
#define LIMIT 100000
__global__ void crossOut(char* composite)
{
    int p = 2 + blockIdx.x * blockDim.x + threadIdx.x;
    if (p * p > LIMIT || composite[p]) return;
    for (int m = p * p; m <= LIMIT; m += p) composite[m] = 1;
}
int main(void)
{
    static char h[LIMIT + 1];
    char* d;
    cudaMalloc((void**)&d, sizeof(h));
    cudaMemset(d, 0, sizeof(h));
    crossOut<<<5, 64>>>(d);
    cudaMemcpy(h, d, sizeof(h), cudaMemcpyDeviceToHost);
    int primes = 0;
    for (int k = 2; k <= LIMIT; k++) primes += !h[k];
    printf("%d primes\n", primes);
    return primes != 9592;
}
