// SPDX-License-Identifier: MIT
#include "ocean.h"

#include "harness/vectorised.h"

#include <array>

namespace ocean {
namespace {

// Sixteen lines go through the same butterflies side by side, which the compiler turns into vectors.
constexpr unsigned lanes = 16;

template <typename Real>
struct Points {
    std::array<Real, lanes> re;
    std::array<Real, lanes> im;
};

// Radix 2, on points that are in bit-reversed order.
template <typename Real>
void combine(std::vector<Points<Real>>& line, const std::vector<ComplexOf<Real>>& turns)
{
    const std::size_t side = line.size();
    for (std::size_t half = 1; half < side; half *= 2) {
        const std::size_t turnStep = side / (2 * half);
        for (std::size_t pair = 0; pair < side / 2; ++pair) {
            const std::size_t k = pair & (half - 1);
            Points<Real>& a = line[2 * pair - k];
            Points<Real>& b = line[2 * pair - k + half];
            const ComplexOf<Real> turn = turns[k * turnStep];
            WARPDESK_INDEPENDENT_TURNS
            for (unsigned lane = 0; lane < lanes; ++lane) {
                const Real re = b.re[lane] * turn.re - b.im[lane] * turn.im;
                const Real im = b.re[lane] * turn.im + b.im[lane] * turn.re;
                b.re[lane] = a.re[lane] - re;
                b.im[lane] = a.im[lane] - im;
                a.re[lane] += re;
                a.im[lane] += im;
            }
        }
    }
}

WARPDESK_VECTORISED_FMA void combine(std::vector<Points<float>>& line, const std::vector<Complex>& turns)
{
    combine<float>(line, turns);
}

// Transforms each column of `in` into a row of `out`, so that doing it twice is the whole transform.
template <typename Real>
void columnsToRows(const Complex* in, Complex* out, std::size_t side, bench::Engine engine)
{
    std::vector<ComplexOf<Real>> turns(side / 2);
    std::vector<std::size_t> reversed(side);
    for (std::size_t k = 0; k < side / 2; ++k) {
        const auto angle = static_cast<Real>(2 * pi * static_cast<double>(k) / static_cast<double>(side));
        turns[k] = {std::cos(angle), std::sin(angle)};
    }
    for (std::size_t i = 1; i < side; ++i)
        reversed[i] = reversed[i / 2] / 2 + i % 2 * side / 2;

    bench::forEachSlice(engine, side / lanes, [&](std::size_t begin, std::size_t end) {
        std::vector<Points<Real>> line(side);
        for (std::size_t left = begin * lanes; left < end * lanes; left += lanes) {
            for (std::size_t row = 0; row < side; ++row) {
                for (unsigned lane = 0; lane < lanes; ++lane) {
                    line[reversed[row]].re[lane] = in[row * side + left + lane].re;
                    line[reversed[row]].im[lane] = in[row * side + left + lane].im;
                }
            }
            bench::withWideVectors([&] { combine(line, turns); });
            for (std::size_t first = 0; first < side; first += lanes)
                for (unsigned lane = 0; lane < lanes; ++lane)
                    for (std::size_t i = first; i < first + lanes; ++i)
                        out[(left + lane) * side + i]
                            = {static_cast<float>(line[i].re[lane]), static_cast<float>(line[i].im[lane])};
        }
    });
}

} // namespace

void transformOnCpu(Task task, bench::Engine engine)
{
    columnsToRows<float>(task.in, task.scratch, task.side, engine);
    columnsToRows<float>(task.scratch, task.out, task.side, engine);
}

void transformPrecisely(Task task)
{
    columnsToRows<double>(task.in, task.scratch, task.side, bench::Engine::AllThreads);
    columnsToRows<double>(task.scratch, task.out, task.side, bench::Engine::AllThreads);
}

} // namespace ocean
