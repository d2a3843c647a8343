#include "claims.h"

__global__ void saturate(double wide)
{
    const float narrow = wide;
    printf("float:  %d %u %lld %llu\n", __float2int_rn(narrow), __float2uint_rz(narrow), __float2ll_ru(narrow),
        __float2ull_rd(narrow));
    printf("double: %d %u %lld %llu\n", __double2int_rn(wide), __double2uint_rz(wide), __double2ll_ru(wide),
        __double2ull_rd(wide));
}

__global__ void convert(float one)
{
    CLAIM(__float2int_rn(2.5f * one) == 2 && __float2int_rn(3.5f * one) == 4 && __float2int_rz(-2.9f * one) == -2);
    CLAIM(__float2int_ru(-2.9f * one) == -2 && __double2int_rd(-2.1 * one) == -3);
    CLAIM(__float_as_int(one) == 0x3f800000 && __uint_as_float(__float_as_uint(one) | 1u << 31) == -1);
    CLAIM(__int_as_float(0x40400000) == 3 * one && __double_as_longlong(one) == 0x3ff0000000000000);

    const double tenth = -0.1 * one;
    CLAIM(__double2hiint(tenth) == int(0xbfb99999) && __double2loint(tenth) == int(0x9999999a));
    CLAIM(__hiloint2double(__double2hiint(tenth), __double2loint(tenth)) == tenth);
}

int main()
{
    const double values[] = {-1.5, 2147483648.0, 1e30, -1e30, NAN};
    for (double value : values) {
        printf("%g\n", value);
        saturate<<<1, 1>>>(value);
        finishKernels();
    }
    convert<<<1, 1>>>(1);
    expectClaimsHeld("conversions");
}
