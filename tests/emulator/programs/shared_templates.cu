// Two instances may not declare one extern array with different types, hence this common idiom.
#include "check.h"

template <typename Number>
struct SharedMemory {
    __device__ operator Number*()
    {
        extern __shared__ __align__(8) unsigned char memory[];
        return reinterpret_cast<Number*>(memory);
    }
};

template <typename Number, int threads>
__global__ void sumIndices(Number* totals)
{
    __shared__ Number partial[threads];
    Number* weights = SharedMemory<Number>();
    weights[threadIdx.x] = threadIdx.x;
    __syncthreads();
    partial[threadIdx.x] = weights[threads - 1 - threadIdx.x];
    for (int half = threads / 2; half > 0; half /= 2) {
        __syncthreads();
        if (threadIdx.x < half)
            partial[threadIdx.x] += partial[threadIdx.x + half];
    }
    if (threadIdx.x == 0)
        totals[blockIdx.x] = partial[0];
}

template <typename Number, int threads>
void run(const char* name)
{
    DeviceArray<Number> totals(4);
    sumIndices<Number, threads><<<4, threads, threads * sizeof(Number)>>>(totals);
    totals.expectAll(name, threads * (threads - 1) / 2);
}

int main()
{
    run<int, 64>("int");
    run<double, 1024>("double");
}
