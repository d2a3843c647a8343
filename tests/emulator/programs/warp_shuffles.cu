#include "claims.h"

__global__ void shuffle()
{
    const int lane = threadIdx.x % warpSize;
    CLAIM(__shfl_sync(wholeWarp, lane * 2, 5) == 10);
    CLAIM(__shfl_sync(wholeWarp, lane, lane + 33) == (lane + 1) % 32);
    CLAIM(__shfl_sync(wholeWarp, lane, lane - 1) == (lane + 31) % 32);
    CLAIM(__shfl_up_sync(wholeWarp, lane, 3) == (lane >= 3 ? lane - 3 : lane));
    CLAIM(__shfl_down_sync(wholeWarp, lane + 0.5f, 3) == (lane < 29 ? lane + 3 : lane) + 0.5f);
    CLAIM(__shfl_xor_sync(wholeWarp, lane * 1e100, 9) == (lane ^ 9) * 1e100);
    CLAIM(__shfl_xor_sync(wholeWarp, (1ll << 40) + lane, 1) == (1ll << 40) + (lane ^ 1));
}

__global__ void shuffleInSegments()
{
    const int lane = threadIdx.x % warpSize;
    CLAIM(__shfl_sync(wholeWarp, lane, 10, 8) == lane / 8 * 8 + 2);
    CLAIM(__shfl_up_sync(wholeWarp, lane, 2, 8) == (lane % 8 >= 2 ? lane - 2 : lane));
    CLAIM(__shfl_down_sync(wholeWarp, lane, 2, 4) == (lane % 4 < 2 ? lane + 2 : lane));
    // A butterfly may read an earlier segment, but not a later one.
    CLAIM(__shfl_xor_sync(wholeWarp, lane, 8, 8) == (lane & ~8));
}

int main()
{
    shuffle<<<2, 96>>>();
    expectClaimsHeld("whole warps");
    shuffleInSegments<<<2, 96>>>();
    expectClaimsHeld("segments");
}
