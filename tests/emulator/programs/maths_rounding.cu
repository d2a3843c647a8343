#include "claims.h"

#define PRINT_MODES(name, ...)                                                                           \
    printf("%-14s %a %a %a %a\n", #name, double(name##_rn(__VA_ARGS__)), double(name##_rz(__VA_ARGS__)), \
        double(name##_ru(__VA_ARGS__)), double(name##_rd(__VA_ARGS__)))

__global__ void roundEveryWay(float one)
{
    const double unit = one;
    PRINT_MODES(__fadd, one, 1e-20f);
    PRINT_MODES(__fsub, one, one);
    PRINT_MODES(__fmul, 3e38f, -2 * one);
    PRINT_MODES(__fdiv, -one, 3);
    PRINT_MODES(__frcp, 10 * one);
    PRINT_MODES(__fsqrt, 2 * one);
    PRINT_MODES(__fmaf, 0.1f, 0.1f, one);
    PRINT_MODES(__dadd, -unit, 1e-30);
    PRINT_MODES(__dmul, 0.1, 3 * unit);
    PRINT_MODES(__ddiv, unit, 3);
    PRINT_MODES(__dsqrt, 2 * unit);
    PRINT_MODES(__fma, 0.1, 0.1, unit);
    PRINT_MODES(__double2float, 0.1 * unit);
    PRINT_MODES(__int2float, -16777217 * int(one));
    PRINT_MODES(__ull2double, ~0ull * int(one));

    CLAIM(__fdiv_ru(one, 3) == nextafterf(__fdiv_rd(one, 3), 1));
    // The mode must not outlast the call, and a rounded product must not be fused into the sum.
    CLAIM(__fadd_ru(one, 1e-20f) > 1 && one + 1e-20f == 1);
    CLAIM(__fmul_rn(4097 * one, 4097) - 16785408 == 0 && __fmaf_rn(4097 * one, 4097, -16785408) == 1);
}

int main()
{
    roundEveryWay<<<1, 1>>>(1);
    expectClaimsHeld("rounding");
}
