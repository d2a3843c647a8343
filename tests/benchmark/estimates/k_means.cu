// The two steps of k-means: finding the nearest centre, and adding up each cluster.

#include "measure.h"

constexpr int dimensions = 8;
constexpr int clusters = 16;
__constant__ float fixedCentres[clusters * dimensions];

__global__ void assignRecords(const float* points, const float* centres, int* labels, int n, int k, int d)
{
    int p = blockIdx.x * blockDim.x + threadIdx.x;
    if (p >= n)
        return;
    float nearest = 1e30f;
    int label = 0;
    for (int c = 0; c < k; ++c) {
        float distance = 0;
        for (int j = 0; j < d; ++j) {
            float gap = points[p * d + j] - centres[c * d + j];
            distance += gap * gap;
        }
        if (distance < nearest) {
            nearest = distance;
            label = c;
        }
    }
    labels[p] = label;
}

__global__ void assignColumns(const float* points, int* labels, int n)
{
    int p = blockIdx.x * blockDim.x + threadIdx.x;
    if (p >= n)
        return;
    float mine[dimensions];
    for (int j = 0; j < dimensions; ++j)
        mine[j] = points[j * n + p];
    float nearest = 1e30f;
    int label = 0;
    for (int c = 0; c < clusters; ++c) {
        float distance = 0;
        for (int j = 0; j < dimensions; ++j) {
            float gap = mine[j] - fixedCentres[c * dimensions + j];
            distance += gap * gap;
        }
        if (distance < nearest) {
            nearest = distance;
            label = c;
        }
    }
    labels[p] = label;
}

__global__ void sumGlobally(const float* points, const int* labels, float* sums, int n)
{
    int p = blockIdx.x * blockDim.x + threadIdx.x;
    if (p < n)
        for (int j = 0; j < dimensions; ++j)
            atomicAdd(&sums[labels[p] * dimensions + j], points[j * n + p]);
}

__global__ void sumInBlocks(const float* points, const int* labels, float* sums, int n)
{
    __shared__ float local[clusters * dimensions];
    int p = blockIdx.x * blockDim.x + threadIdx.x;
    if (threadIdx.x < clusters * dimensions)
        local[threadIdx.x] = 0;
    __syncthreads();
    if (p < n)
        for (int j = 0; j < dimensions; ++j)
            atomicAdd(&local[labels[p] * dimensions + j], points[j * n + p]);
    __syncthreads();
    if (threadIdx.x < clusters * dimensions)
        atomicAdd(&sums[threadIdx.x], local[threadIdx.x]);
}

int main()
{
    const int n = 500000, blocks = (n + 255) / 256;
    float* points = uploadRandom(n * dimensions);
    float* centres = uploadRandom(clusters * dimensions);
    check(cudaMemcpyToSymbol(fixedCentres, centres, sizeof fixedCentres, 0, cudaMemcpyDeviceToDevice));
    int* labels = allocate<int>(n);
    float* sums = allocate<float>(clusters * dimensions);
    measure(
        "assign", "records", [&] { assignRecords<<<blocks, 256>>>(points, centres, labels, n, clusters, dimensions); });
    measure("assign", "columns", [&] { assignColumns<<<blocks, 256>>>(points, labels, n); });
    measure("cluster-sums", "global", [&] { sumGlobally<<<blocks, 256>>>(points, labels, sums, n); });
    measure("cluster-sums", "shared", [&] { sumInBlocks<<<blocks, 256>>>(points, labels, sums, n); });
}
