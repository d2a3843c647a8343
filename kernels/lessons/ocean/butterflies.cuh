// SPDX-License-Identifier: MIT
#pragma once

// Transforms of 2, 4 and 8 points that are in one thread's registers.
namespace ocean {

__device__ inline Complex timesI(Complex a)
{
    return {-a.im, a.re};
}

__device__ inline void transform2(Complex& a, Complex& b)
{
    const Complex sum = a + b;
    b = a - b;
    a = sum;
}

__device__ inline void transform4(Complex& a, Complex& b, Complex& c, Complex& d)
{
    const Complex evenSum = a + c, evenDifference = a - c, oddSum = b + d, oddDifference = timesI(b - d);
    a = evenSum + oddSum;
    b = evenDifference + oddDifference;
    c = evenSum - oddSum;
    d = evenDifference - oddDifference;
}

__device__ inline void transform8(Complex (&p)[8])
{
    constexpr float root = 0.70710678F;
    transform4(p[0], p[2], p[4], p[6]);
    transform4(p[1], p[3], p[5], p[7]);
    const Complex even[4] = {p[0], p[2], p[4], p[6]};
    const Complex odd[4] = {p[1], p[3] * Complex{root, root}, timesI(p[5]), p[7] * Complex{-root, root}};
#pragma unroll
    for (int k = 0; k < 4; ++k) {
        p[k] = even[k] + odd[k];
        p[k + 4] = even[k] - odd[k];
    }
}

} // namespace ocean
