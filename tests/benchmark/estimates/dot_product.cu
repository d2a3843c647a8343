// The dot product of two vectors of doubles.

#include "measure.h"

__global__ void atomicPerElement(const double* a, const double* b, double* result, int n)
{
    int id = blockIdx.x * blockDim.x + threadIdx.x;
    if (id < n)
        atomicAdd(result, a[id] * b[id]);
}

__global__ void firstThreadAdds(const double* a, const double* b, double* result, int n)
{
    __shared__ double products[512];
    int id = blockIdx.x * blockDim.x + threadIdx.x;
    products[threadIdx.x] = id < n ? a[id] * b[id] : 0;
    __syncthreads();
    if (threadIdx.x == 0) {
        double total = 0;
        for (int i = 0; i < blockDim.x; ++i)
            total += products[i];
        atomicAdd(result, total);
    }
}

__global__ void loopThenTree(const double* a, const double* b, double* partial, int n)
{
    __shared__ double cache[256];
    double total = 0;
    for (int id = blockIdx.x * blockDim.x + threadIdx.x; id < n; id += blockDim.x * gridDim.x)
        total += a[id] * b[id];
    cache[threadIdx.x] = total;
    __syncthreads();
    for (int half = blockDim.x / 2; half != 0; half /= 2) {
        if (threadIdx.x < half)
            cache[threadIdx.x] += cache[threadIdx.x + half];
        __syncthreads();
    }
    if (threadIdx.x == 0)
        partial[blockIdx.x] = cache[0];
}

int main()
{
    const int large = 12000000, n = 1000000;
    double* a = uploadRandom<double>(large);
    double* b = uploadRandom<double>(large);
    double* result = allocate<double>(2048);
    measure("dot-12M", "tree", [&] { loopThenTree<<<2048, 256>>>(a, b, result, large); });
    measure("dot-1M", "atomic", [&] { atomicPerElement<<<3907, 256>>>(a, b, result, n); });
    measure("dot-1M", "first-thread", [&] { firstThreadAdds<<<1954, 512>>>(a, b, result, n); });
    measure("dot-1M", "tree", [&] { loopThenTree<<<512, 256>>>(a, b, result, n); });
    measure("dot-1M", "tree-4-blocks", [&] { loopThenTree<<<4, 256>>>(a, b, result, n); });
}
