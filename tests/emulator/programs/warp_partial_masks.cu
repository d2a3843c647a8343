#include "claims.h"

__global__ void shuffleInBranches()
{
    const int lane = threadIdx.x % 32;
    int value = lane;
    if (lane < 8) {
        for (int distance = 4; distance > 0; distance /= 2)
            value += __shfl_xor_sync(0xff, value, distance);
    } else if (lane % 2) {
        value = __shfl_sync(0xaaaaaa00, value, 31);
    }
    // The lanes that took neither branch wait here meanwhile.
    CLAIM(__shfl_sync(wholeWarp, value, 3) == 28);
    CLAIM(value == (lane < 8 ? 28 : lane % 2 ? 31 : lane));

    // Two masks at one call.
    CLAIM(__shfl_sync(lane < 16 ? 0xffff : 0xffff0000, lane, lane ^ 15) == (lane ^ 15));

    // One mask at two calls.
    if (lane % 2)
        value = __shfl_xor_sync(wholeWarp, 100, 1);
    else
        value = __shfl_xor_sync(wholeWarp, 200, 1);
    CLAIM(value == (lane % 2 ? 200 : 100));
}

__global__ void shuffleInShortWarp()
{
    const unsigned mask = threadIdx.x < 32 ? wholeWarp : 0xff;
    CLAIM(__shfl_sync(mask, threadIdx.x, 7) == threadIdx.x / 32 * 32 + 7);
}

int main()
{
    shuffleInBranches<<<2, 64>>>();
    expectClaimsHeld("branches");
    shuffleInShortWarp<<<2, 40>>>();
    expectClaimsHeld("short warp");
}
