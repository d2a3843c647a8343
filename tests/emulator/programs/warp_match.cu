#include "claims.h"

__global__ void match()
{
    const int lane = threadIdx.x % 32;
    CLAIM(__match_any_sync(wholeWarp, lane % 4) == 0x11111111u << lane % 4);
    CLAIM(__match_any_sync(wholeWarp, lane / 8 * 0.5) == 0xffu << lane / 8 * 8);
    CLAIM(__match_any_sync(wholeWarp, 1ll * lane << 32) == 1u << lane);

    int same = 0;
    CLAIM(__match_all_sync(wholeWarp, 7, &same) == wholeWarp && same);
    CLAIM(__match_all_sync(wholeWarp, lane / 31, &same) == 0 && !same);
    if (lane < 12) {
        CLAIM(__match_any_sync(0xfff, lane % 2) == 0x555u << lane % 2);
        CLAIM(__match_all_sync(0xfff, lane / 12, &same) == 0xfff && same);
    }
}

int main()
{
    match<<<2, 64>>>();
    expectClaimsHeld("matches");
}
