#include "claims.h"

__global__ void vote()
{
    const int lane = threadIdx.x % 32;
    CLAIM(__ballot_sync(wholeWarp, lane % 4 == 0) == 0x11111111);
    CLAIM(__ballot_sync(wholeWarp, lane) == 0xfffffffe);
    CLAIM(__any_sync(wholeWarp, threadIdx.x == 40) == (threadIdx.x >= 32));
    CLAIM(__all_sync(wholeWarp, threadIdx.x != 40) == (threadIdx.x < 32));
    CLAIM(__uni_sync(wholeWarp, 0) && !__uni_sync(wholeWarp, lane == 0));

    const unsigned members = __ballot_sync(wholeWarp, lane < 20);
    if (lane < 20) {
        CLAIM(__ballot_sync(members, lane % 2) == 0xaaaaa);
        CLAIM(__all_sync(members, lane < 20) && !__any_sync(members, lane >= 20));
    }
}

int main()
{
    vote<<<2, 64>>>();
    expectClaimsHeld("votes");
}
