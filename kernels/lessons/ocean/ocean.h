// SPDX-License-Identifier: MIT
#pragma once

#include "harness/comparison.h"
#include "harness/scene.h"

namespace ocean {

template <typename Real>
struct alignas(2 * sizeof(Real)) ComplexOf {
    Real re;
    Real im;

    WARPDESK_HOST_DEVICE ComplexOf operator+(ComplexOf b) const { return {re + b.re, im + b.im}; }
    WARPDESK_HOST_DEVICE ComplexOf operator-(ComplexOf b) const { return {re - b.re, im - b.im}; }
    WARPDESK_HOST_DEVICE ComplexOf operator*(ComplexOf b) const
    {
        return {re * b.re - im * b.im, re * b.im + im * b.re};
    }
};
using Complex = ComplexOf<float>;

inline constexpr double pi = 3.14159265358979323846;

// The inverse 2D Fourier transform, unscaled: out[y][x] is the sum of in[v][u] × exp(2πi (ux + vy) / side).
// All three arrays are side × side, and the side is a power of two.
struct Task {
    const Complex* in;
    Complex* out;
    Complex* scratch;
    unsigned side;
};

void transformOnCpu(Task task, bench::Engine engine);
// With doubles inside, for the reference.
void transformPrecisely(Task task);
// These two overwrite `out` and `scratch`, and throw Unavailable without the library. A transform that has no plan
// yet takes its time to find the best.
void planWithFftw(Task task, bench::Engine engine, bench::Seconds patience);
void transformWithFftw(Task task, bench::Engine engine);

// The task's arrays are on the GPU.
void addGpuSteps(bench::Comparison& comparison, Task task);
[[nodiscard]] std::unique_ptr<bench::Scene> makeScene(unsigned side);

} // namespace ocean
