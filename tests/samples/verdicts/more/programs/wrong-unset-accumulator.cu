// Averages each row of a table; bug: the local sum is never set to zero.
#include <cstdio>
__global__ void rowMeans(const float* table, float* mean, int cols)
{
    float sum; // fault
    for (int c = 0; c < cols; c++)
        sum += table[threadIdx.x * cols + c]; // fault
    mean[threadIdx.x] = sum / cols; // fault
}
int main()
{
    const int rows = 64, cols = 12;
    float *table, *mean;
    cudaMallocManaged(&table, rows * cols * sizeof(float));
    cudaMallocManaged(&mean, rows * sizeof(float));
    for (int i = 0; i < rows * cols; i++) table[i] = i % 9;
    rowMeans<<<1, rows>>>(table, mean, cols);
    cudaDeviceSynchronize();
    printf("row 0: %f\n", mean[0]);
    return 0;
}
