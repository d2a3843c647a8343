// Counts Collatz steps in managed memory; bug: the host reads the answer before synchronising.
#include <iostream>
__global__ void collatz(int* steps)
{
    int id = blockIdx.x * blockDim.x + threadIdx.x, count = 0;
    for (long long v = id + 1; v != 1; count++)
        v = v % 2 ? 3 * v + 1 : v / 2;
    steps[id] = count; // fault
}
int main()
{
    int* steps;
    cudaMallocManaged(&steps, 512 * sizeof(int));
    for (int i = 0; i < 512; i++) steps[i] = 0;
    collatz<<<4, 128>>>(steps); // fault
    int answer = steps[26]; // fault
    cudaDeviceSynchronize();
    std::cout << "27 takes " << answer << " steps\n";
    cudaFree(steps);
    return 0;
}
