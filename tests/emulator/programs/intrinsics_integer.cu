// `zero` is a parameter so that the compiler cannot fold the calls.
#include "claims.h"

__global__ void bits(unsigned zero)
{
    const unsigned low = 0x33221100 + zero;
    const unsigned high = 0xf7665544;
    CLAIM(__popc(low) == 8 && __popcll(~0ull + zero) == 64);
    CLAIM(__clz(low) == 2 && __clz(zero) == 32 && __clzll(zero) == 64 && __clzll(low) == 34);
    CLAIM(__ffs(low) == 9 && __ffs(zero) == 0 && __ffsll((1ll << 40) + zero) == 41);
    CLAIM(__brev(low) == 0x008844cc && __brevll(low) == 0x008844cc00000000);
    CLAIM(__byte_perm(low, high, 0x7531) == 0xf7553311 && __byte_perm(low, high, 0x888f + zero) == 0xf7);
    CLAIM(__funnelshift_l(low, high, 40) == 0x66554433 && __funnelshift_lc(low, high, 40) == low);
    CLAIM(__funnelshift_r(low, high, 40) == 0x44332211 && __funnelshift_rc(low, high, 40) == high);
    CLAIM(__fns(low, 0, 2) == 12 && __fns(low, 12, 0) == 12 && __fns(low, 16, -2) == 8 && __fns(low, 0, 9) == ~0u);
}

__global__ void arithmetic(int zero)
{
    const int largest = 0x7fffffff + zero;
    CLAIM(__mul24(0x1ffffff + zero, 5) == -5 && __umul24(0x1000003 + zero, 5) == 15);
    CLAIM(__mulhi(largest, -4) == -2 && __umulhi(largest, 0xffffffff) == 0x7ffffffe);
    CLAIM(__mul64hi(zero - (1ll << 62), 8) == -2 && __umul64hi(~0ull + zero, 16) == 15);
    CLAIM(__hadd(largest, largest - 1) == largest - 1 && __rhadd(largest, largest - 1) == largest);
    CLAIM(__hadd(zero - 3, 0) == -2 && __uhadd(~0u + zero, 2) == 0x80000000 && __urhadd(~0u + zero, 2) == 0x80000001);
    CLAIM(__sad(zero - 3, 4, 10) == 17 && __usad(zero + 3, ~0u, 1) == 0xfffffffd);
    CLAIM(__dp4a(0x01ff0203 + zero, 0x04050607, 100) == 132 && __dp4a(0x01ff0203u + zero, 0x04050607u, 0u) == 1312);
    CLAIM(__dp4a(make_char4(1, -2, 3, zero), make_char4(5, 6, 7, 8), 0) == 14);
    CLAIM(__dp2a_lo(0x0100ffff + zero, 0x04030201, 0) == 511 && __dp2a_hi(0x0100ffff + zero, 0x04030201, 0) == 1021);
}

int main()
{
    bits<<<1, 1>>>(0);
    expectClaimsHeld("bits");
    arithmetic<<<1, 1>>>(0);
    expectClaimsHeld("arithmetic");
}
