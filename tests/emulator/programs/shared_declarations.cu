#include "claims.h"

struct Pair {
    int first, second;
};

__device__ int broadcast(int value)
{
    static __shared__ int slot;
    if (threadIdx.x == 0)
        slot = value;
    __syncthreads();
    const int result = slot;
    __syncthreads();
    return result;
}

__global__ void declare()
{
    __shared__ int count, *pointer, table[4];
    int __shared__ typeFirst;
    __shared__ __align__(16) char bytes[32];
    __shared__ Pair pairs[2];
    __shared__ union {
        unsigned bits;
        float real;
    } either;

    if (threadIdx.x == 0) {
        count = blockIdx.x;
        pointer = table + 1;
        table[2] = 8;
        typeFirst = 9;
        *reinterpret_cast<int4*>(bytes) = {65, 0, 0, 0};
        pairs[1] = {1, 2};
        either.real = 1;
    }
    __syncthreads();
    CLAIM(count == blockIdx.x && pointer[1] == 8 && typeFirst == 9);
    CLAIM(bytes[0] == 'A' && reinterpret_cast<size_t>(bytes) % 16 == 0);
    CLAIM(pairs[1].second == 2 && either.bits == 0x3f800000);
    CLAIM(sizeof table == 16 && sizeof pointer == 8);
    CLAIM(broadcast(threadIdx.x + 5) == 5 && broadcast(blockIdx.x) == blockIdx.x);
}

int main()
{
    declare<<<6, 64>>>();
    expectClaimsHeld("declarations");
}
