#include "claims.h"

__device__ int sum, difference, least = 1000, greatest = -1000;
__device__ unsigned anded = ~0u, ored, xored, up, down;
__device__ unsigned long long wideSum, wideGreatest;
__device__ long long wideLeast;

__global__ void contend()
{
    const int i = blockIdx.x * blockDim.x + threadIdx.x;
    atomicAdd(&sum, i);
    atomicSub(&difference, 2);
    atomicMin(&least, i - 7);
    atomicMax(&greatest, i - 7);
    atomicAnd(&anded, ~(1u << i % 20));
    atomicOr(&ored, 1u << i % 20);
    atomicXor(&xored, i + 1);
    atomicInc(&up, 16);
    atomicDec(&down, 16);
    atomicAdd(&wideSum, 1ull << 33);
    atomicMax(&wideGreatest, 1ull * i << 40);
    atomicMin(&wideLeast, -(1ll * i << 40));
}

__global__ void inspect()
{
    CLAIM(sum == 511 * 256 && difference == -1024 && least == -7 && greatest == 504);
    CLAIM(anded == 0xfff00000 && ored == 0xfffff && xored == 512);
    CLAIM(up == 512 % 17 && down == 17 - 512 % 17);
    CLAIM(wideSum == 1ull << 42 && wideGreatest == 511ull << 40 && wideLeast == -(511ll << 40));

    // Each gives the old value.
    CLAIM(atomicExch(&sum, 5) == 511 * 256 && atomicAdd_system(&sum, 1) == 5);
    CLAIM(atomicCAS(&sum, 0, 9) == 6 && atomicCAS(&sum, 6, 9) == 6 && sum == 9);
    CLAIM(atomicInc(&ored, 3) == 0xfffff && ored == 0);
    CLAIM(atomicDec(&anded, 3) == 0xfff00000 && anded == 3);
}

int main()
{
    contend<<<8, 64>>>();
    inspect<<<1, 1>>>();
    expectClaimsHeld("integer atomics");
}
