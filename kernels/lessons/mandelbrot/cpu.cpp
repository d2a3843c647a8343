// SPDX-License-Identifier: MIT
#include "mandelbrot.h"

#include "harness/vectorised.h"

#include <array>

#if defined(__x86_64__) || defined(_M_X64)
#define WARPDESK_HAS_AVX2_LOOP
#include "cpu_avx2.h"
#endif

namespace mandelbrot {
namespace {

// Like a warp, these pixels go on together until the last one has left. That lets the compiler use vectors.
template <typename Real>
void countRow(const Task<Real>& task, unsigned row)
{
    constexpr unsigned lanes = 128 / sizeof(Real);
    constexpr unsigned stepsPerLook = 8;
    using Lanes = std::array<Real, lanes>;
    using Whole = std::conditional_t<sizeof(Real) == 4, std::int32_t, std::int64_t>;
    using Wholes = std::array<Whole, lanes>;
    const Real cy = pointAt(task, 0, row).y;
    for (unsigned first = 0; first < task.side; first += lanes) {
        Lanes cx{};
        Lanes x{};
        Lanes y{};
        Wholes counts{};
        Wholes stays{}; // 1 or 0
        for (unsigned lane = 0; lane < lanes; ++lane) {
            cx[lane] = pointAt(task, first + lane, row).x;
            stays[lane] = 1;
        }
        for (unsigned done = 0; done < task.limit && stays != Wholes{}; done += stepsPerLook) {
            for (unsigned step = 0; step < stepsPerLook; ++step) {
                WARPDESK_NOT_UNROLLED
                for (unsigned lane = 0; lane < lanes; ++lane) {
                    const Orbit<Real> z{x[lane], y[lane]};
                    stays[lane] &= static_cast<Whole>(z.isInside());
                    counts[lane] += stays[lane];
                    const Orbit<Real> next = z.next({cx[lane], cy});
                    x[lane] = next.x;
                    y[lane] = next.y;
                }
            }
        }
        for (unsigned lane = 0; lane < std::min(lanes, task.side - first); ++lane)
            task.counts[std::size_t{row} * task.side + first + lane]
                = std::min(static_cast<unsigned>(counts[lane]), task.limit);
    }
}

WARPDESK_VECTORISED_FMA void countVectorised(const Task<float>& task, unsigned row)
{
    countRow(task, row);
}

WARPDESK_VECTORISED_FMA void countVectorised(const Task<double>& task, unsigned row)
{
    countRow(task, row);
}

// The hand-written AVX2 loop beats the compiler's, except where the compiler has twice the width to work with.
template <typename Real>
void countFastest(const Task<Real>& task, unsigned row)
{
#ifdef WARPDESK_HAS_AVX2_LOOP
    if (bench::hasAvx2() && !bench::vectorisesForAvx512())
        return countRowWithAvx2(task, row);
#endif
    countVectorised(task, row);
}

} // namespace

void countOnCpu(Task<float> task, bench::Engine engine)
{
    bench::forEachRow(engine, task.side, [&](unsigned row) { countFastest(task, row); });
}

void countOnCpu(Task<double> task, bench::Engine engine)
{
    bench::forEachRow(engine, task.side, [&](unsigned row) { countFastest(task, row); });
}

} // namespace mandelbrot
