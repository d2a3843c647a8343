// SPDX-License-Identifier: MIT
#pragma once

#include "harness/comparison.h"
#include "harness/scene.h"

namespace mandelbrot {

// A square of the complex plane. A pixel's count is the number of steps of z → z² + c that keep z within 2 of zero.
template <typename Real>
struct Task {
    unsigned* counts;
    unsigned side;
    unsigned limit; // of a count
    Real left;
    Real top;
    Real pitch; // from one pixel to the next
};

// Near the set's edge, one rounding changes the count. A compiler may fuse a * b + c into one step or not, so every
// such step is written as fma(). The CPU and the GPU then agree exactly.
template <typename Real>
struct Orbit {
    Real x;
    Real y;

    [[nodiscard]] WARPDESK_HOST_DEVICE bool isInside() const { return std::fma(x, x, y * y) <= 4; }
    [[nodiscard]] WARPDESK_HOST_DEVICE Orbit next(Orbit c) const
    {
        return {std::fma(x, x, std::fma(-y, y, c.x)), std::fma(x + x, y, c.y)};
    }
};

template <typename Real>
WARPDESK_HOST_DEVICE Orbit<Real> pointAt(const Task<Real>& task, unsigned column, unsigned row)
{
    return {std::fma(static_cast<Real>(column), task.pitch, task.left),
        std::fma(static_cast<Real>(row), -task.pitch, task.top)};
}

template <typename Real>
WARPDESK_HOST_DEVICE unsigned countOnFrom(Orbit<Real> z, Orbit<Real> c, unsigned count, unsigned limit)
{
    for (; count < limit && z.isInside(); ++count)
        z = z.next(c);
    return count;
}

template <typename Real>
[[nodiscard]] Task<Real> taskFor(const bench::Shot& shot, unsigned side, unsigned* counts)
{
    return {counts, side, static_cast<unsigned>(shot.knob), static_cast<Real>(shot.centreX - shot.width / 2),
        static_cast<Real>(shot.centreY + shot.width / 2), static_cast<Real>(shot.width / side)};
}

inline constexpr int doubleVariant = 1;
inline constexpr unsigned mostSteps = 10'000;
inline constexpr bench::Shot wholeSet{0, 512, 0, -0.7, 0, 2.8};

void countOnCpu(Task<float> task, bench::Engine engine);
void countOnCpu(Task<double> task, bench::Engine engine);

// The tasks' counts are on the GPU.
void addGpuSteps(bench::Comparison& comparison, Task<float> task);
void addGpuSteps(bench::Comparison& comparison, Task<double> task);

// The GPU's part of the live demo. `palette` has the colour of each count.
[[nodiscard]] std::unique_ptr<bench::GpuPainter> makeGpuPainter(
    unsigned side, const bench::HostArray<bench::Pixel>& palette);
[[nodiscard]] std::unique_ptr<bench::Scene> makeScene(unsigned side);

WARPDESK_HOST_DEVICE bench::Pixel colourOf(unsigned count, unsigned limit, const bench::Pixel* palette)
{
    return count < limit ? palette[count] : 0xFF05060F;
}

} // namespace mandelbrot
