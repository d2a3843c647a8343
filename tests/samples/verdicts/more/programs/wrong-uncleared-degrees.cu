// Counts each vertex's degree; bug: the counters from cudaMalloc are never cleared.
#include <cstdio>
__global__ void degrees(const int* ends, int* degree)
{
    int e = blockIdx.x * blockDim.x + threadIdx.x;
    atomicAdd(degree + ends[e], 1); // fault
}
int main()
{
    int ends[512], degree[50], *dEnds, *dDegree;
    for (int e = 0; e < 512; e++) ends[e] = e * 13 % 50;
    cudaMalloc(&dEnds, sizeof ends);
    cudaMalloc(&dDegree, sizeof degree); // fault
    cudaMemcpy(dEnds, ends, sizeof ends, cudaMemcpyHostToDevice);
    degrees<<<4, 128>>>(dEnds, dDegree);
    cudaMemcpy(degree, dDegree, sizeof degree, cudaMemcpyDeviceToHost); // fault
    printf("vertex 7 has degree %d\n", degree[7]); // fault
    cudaFree(dEnds);
    cudaFree(dDegree);
    return 0;
}
