// Updates a two-field ledger under a spin lock that one thread of each block takes.
#include <cstdio>
struct Ledger { int lock, entries, balance; };
__global__ void deposit(Ledger* book)
{
    if (threadIdx.x != 0) return;
    while (atomicCAS(&book->lock, 0, 1) != 0) {}
    __threadfence();
    book->entries += 1;
    book->balance += blockIdx.x;
    __threadfence();
    atomicExch(&book->lock, 0);
}
int main()
{
    Ledger h = {}, *d;
    cudaMalloc(&d, sizeof h);
    cudaMemcpy(d, &h, sizeof h, cudaMemcpyHostToDevice);
    deposit<<<60, 32>>>(d);
    cudaMemcpy(&h, d, sizeof h, cudaMemcpyDeviceToHost);
    printf("%d entries, balance %d\n", h.entries, h.balance);
    return !(h.entries == 60 && h.balance == 1770);
}
