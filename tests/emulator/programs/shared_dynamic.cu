#include "check.h"

__global__ void reverse(int* values)
{
    extern __shared__ int staged[];
    int* mine = values + blockIdx.x * blockDim.x;
    staged[threadIdx.x] = mine[threadIdx.x];
    __syncthreads();
    mine[threadIdx.x] = staged[blockDim.x - 1 - threadIdx.x];
}

// All extern arrays start at the same address, apart from the static ones.
__global__ void carve(int* values)
{
    extern __shared__ double reals[];
    extern __shared__ char bytes[];
    __shared__ int fixed[32];
    short* shorts = reinterpret_cast<short*>(bytes + 32 * sizeof(double));
    reals[threadIdx.x] = threadIdx.x;
    shorts[threadIdx.x] = 100;
    fixed[threadIdx.x] = 1000;
    __syncthreads();
    const int other = 31 - threadIdx.x;
    values[threadIdx.x] = reinterpret_cast<double*>(bytes)[other] + shorts[other] + fixed[other];
}

int main()
{
    DeviceArray<int> values(300, [](int i) { return i; }), carved(32);
    reverse<<<3, 100, 100 * sizeof(int)>>>(values);
    values.expect("reversed", [](int i) { return i / 100 * 100 + 99 - i % 100; });
    carve<<<1, 32, 32 * (sizeof(double) + sizeof(short))>>>(carved);
    carved.expect("carved", [](int i) { return 1131 - i; });
}
