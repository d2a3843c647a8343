// Adds interest to balances held as doubles; bug: the upload is sized for floats, so half is never copied.
#include <iostream>
#include <vector>
__global__ void interest(const double* before, double* after, int n)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) after[i] = before[i] * 1.03; // fault
}
int main()
{
    const int n = 600;
    std::vector<double> balance(n, 100.0);
    double *before, *after;
    cudaMalloc(&before, n * sizeof(double));
    cudaMalloc(&after, n * sizeof(double));
    cudaMemcpy(before, balance.data(), n * sizeof(float), cudaMemcpyHostToDevice); // fault
    interest<<<3, 256>>>(before, after, n);
    cudaMemcpy(balance.data(), after, n * sizeof(double), cudaMemcpyDeviceToHost);
    std::cout << balance.front() << " " << balance.back() << std::endl; // fault
    return 0;
}
