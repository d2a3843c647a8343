#include "claims.h"

__global__ void reduce()
{
    const int lane = threadIdx.x % 32;
    const unsigned wrapped = lane - 5;
    CLAIM(__reduce_add_sync(wholeWarp, lane - 20) == -144);
    CLAIM(__reduce_min_sync(wholeWarp, lane - 5) == -5 && __reduce_max_sync(wholeWarp, lane - 5) == 26);
    CLAIM(__reduce_min_sync(wholeWarp, wrapped) == 0 && __reduce_max_sync(wholeWarp, wrapped) == 0xffffffff);
    CLAIM(__reduce_and_sync(wholeWarp, lane | 0x100u) == 0x100);
    CLAIM(__reduce_or_sync(wholeWarp, lane * 2u) == 62);
    CLAIM(__reduce_xor_sync(wholeWarp, lane + 1u) == 32);
    if (lane % 2)
        CLAIM(__reduce_add_sync(0xaaaaaaaa, lane) == 256);
}

int main()
{
    reduce<<<2, 64>>>();
    expectClaimsHeld("reductions");
}
