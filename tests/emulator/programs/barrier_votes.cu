#include "claims.h"

__global__ void vote()
{
    const int i = threadIdx.x;
    CLAIM(__syncthreads_count(i % 3 == 0) == 34);
    CLAIM(__syncthreads_count(i) == 99);
    CLAIM(__syncthreads_and(i < 100) && !__syncthreads_and(i != 77));
    CLAIM(__syncthreads_or(i == 99) && !__syncthreads_or(i == 100));

    int rounds = 0;
    for (int left = i; __syncthreads_or(left > 0); left /= 2)
        ++rounds;
    CLAIM(rounds == 7);
}

int main()
{
    vote<<<3, 100>>>();
    expectClaimsHeld("barrier votes");
}
