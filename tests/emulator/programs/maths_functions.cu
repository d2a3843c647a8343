#include "claims.h"

#include <math_constants.h>

__device__ bool near(double value, double wanted, double tolerance = 2e-6)
{
    return fabs(value - wanted) <= tolerance * fabs(wanted);
}

// `one` is a parameter so that the compiler cannot fold the calls.
__global__ void standard(float one)
{
    CLAIM(near(sqrtf(2 * one), CUDART_SQRT_TWO) && near(logf(2 * one), CUDART_LN2_F));
    CLAIM(near(4 * atan(one), CUDART_PI) && near(powf(-2 * one, 3), -8));
    CLAIM(abs(-1.5f * one) == 1.5f && sizeof(sqrt(one)) == sizeof(float));
    CLAIM(isinf(CUDART_INF_F * one) && isnan(CUDART_NAN_F * one) && isfinite(one) && signbit(-one));
}

__global__ void extra(float one)
{
    const double unit = one;
    CLAIM(near(rsqrtf(4 * one), 0.5) && near(rsqrt(2 * unit), CUDART_SQRT_HALF, 1e-15) && near(rcbrtf(-8 * one), -0.5));
    CLAIM(sinpif(1000 * one) == 0 && cospi(2.5 * unit) == 0 && near(sinpi(-unit * 7 / 6), 0.5, 1e-14));
    CLAIM(near(erf(erfinv(0.3 * unit)), 0.3, 1e-14) && near(erff(erfinvf(-0.99f * one)), -0.99));
    CLAIM(near(erfc(erfcinv(1e-200 * unit)), 1e-200, 1e-11) && near(erfc(erfcinv(1.9 * unit)), 1.9, 1e-14));
    CLAIM(isinf(erfinvf(one)) && isnan(erfinvf(2 * one)) && isnan(erfcinv(3 * unit)));
    CLAIM(near(normcdff(one), 0.841344746) && near(normcdfinv(0.975 * unit), 1.959963984540054, 1e-14));
    CLAIM(near(erfcxf(one), 0.427583576) && near(erfcx(200 * unit), 0.00282091266));
    CLAIM(near(cyl_bessel_i0f(one), 1.266065878) && near(cyl_bessel_i1(-unit), -0.565159104));
    CLAIM(near(norm3df(2, 3, 6 * one), 7) && near(rnorm4d(1, 1, 1, unit), 0.5) && near(rhypotf(3, 4 * one), 0.2));
    const float sides[] = {3e30f, 4e30f * one};
    CLAIM(near(normf(2, sides), 5e30) && near(fdividef(one, 8), 0.125));
}

__global__ void fast(float one)
{
    CLAIM(near(__expf(one), 2.718281828) && near(__exp10f(2 * one), 100) && near(__log2f(8 * one), 3));
    CLAIM(near(__logf(10 * one), CUDART_LNT) && near(__log10f(1000 * one), 3));
    CLAIM(near(__sinf(one), 0.841470985) && near(__cosf(one), 0.540302306) && near(__tanf(one), 1.557407725));
    CLAIM(near(__powf(2 * one, 3), 8) && isnan(__powf(-2 * one, 2 * one)));
    CLAIM(near(__fdividef(3, 4 * one), 0.75) && __fdividef(1e38f, 2e38f * one) == 0);
    CLAIM(__saturatef(2 * one) == 1 && __saturatef(-one) == 0 && __saturatef(CUDART_NAN_F * one) == 0);
}

__global__ void storeThroughPointers(float one, float* fresh)
{
    sincosf(0 * one, fresh, fresh + 1);
    sincospif(one / 2, fresh + 2, fresh + 3);
    CLAIM(fresh[0] == 0 && fresh[1] == 1 && fresh[2] == 1 && fresh[3] == 0);
    CLAIM(modff(2.5f * one, fresh + 4) == 0.5f && fresh[4] == 2);
    int* integers = reinterpret_cast<int*>(fresh + 5);
    CLAIM(frexpf(8 * one, integers) == 0.5f && integers[0] == 4);
    CLAIM(remquof(7 * one, 3, integers + 1) == 1 && integers[1] == 2);
}

int main()
{
    standard<<<1, 1>>>(1);
    expectClaimsHeld("standard");
    extra<<<1, 1>>>(1);
    expectClaimsHeld("CUDA's own");
    fast<<<1, 1>>>(1);
    expectClaimsHeld("fast");

    float* fresh = nullptr;
    CHECK(cudaMalloc(&fresh, 7 * sizeof(float)));
    storeThroughPointers<<<1, 1>>>(1, fresh);
    expectClaimsHeld("results through pointers");
    CHECK(cudaFree(fresh));
}
