// SPDX-License-Identifier: MIT
// The parts of cuRAND's device interface that touch no state. Kernels call these, so they allocate nothing.
#include "curand_kernel.h"
#include "runtime/in_runtime.h"

#include <array>
#include <cmath>
#include <cstring>

namespace warpdesk_emu::rng {
namespace {

// Both generators are linear, so many steps are one matrix. Each is the square of the one before.
template <typename Jump, std::size_t count>
struct Squares {
    Squares()
    {
        jumps[0].setToOneStep();
        for (std::size_t i = 1; i < count; ++i)
            jumps[i].setToSquareOf(jumps[i - 1]);
    }

    template <typename Words>
    [[nodiscard]] Words apply(Words words, Count steps, int power) const
    {
        for (; steps != 0; steps &= steps - 1)
            words = jumps[power + __builtin_ctzll(steps)](words);
        return words;
    }

    std::array<Jump, count> jumps;
};

// A matrix of 160 × 160 bits, as its product with each value of each group of four bits.
struct XorwowJump {
    static constexpr unsigned groups = 40;

    [[nodiscard]] XorwowWords operator()(const XorwowWords& words) const
    {
        XorwowWords result{};
        for (unsigned group = 0; group < groups; ++group)
            add(result, products[group][words.v[group / 8] >> (group % 8 * 4) & 15U]);
        return result;
    }

    template <typename Linear>
    void setTo(Linear linear)
    {
        for (unsigned group = 0; group < groups; ++group) {
            products[group][0] = {};
            for (unsigned bit = 1; bit < 16; bit *= 2) {
                XorwowWords unit{};
                unit.v[group / 8] = bit << (group % 8 * 4);
                const XorwowWords column = linear(unit);
                for (unsigned lower = 0; lower < bit; ++lower)
                    add(products[group][bit + lower] = products[group][lower], column);
            }
        }
    }

    void setToSquareOf(const XorwowJump& root)
    {
        setTo([&](const XorwowWords& words) { return root(root(words)); });
    }

    void setToOneStep()
    {
        setTo([](XorwowWords words) {
            curandStateXORWOW state{};
            std::memcpy(state.v, words.v, sizeof words);
            curand(&state);
            std::memcpy(words.v, state.v, sizeof words);
            return words;
        });
    }

    static void add(XorwowWords& sum, const XorwowWords& term)
    {
#pragma GCC unroll 5
        for (int i = 0; i < 5; ++i)
            sum.v[i] ^= term.v[i];
    }

    std::array<std::array<XorwowWords, 16>, groups> products;
};

// Two matrices of 3 × 3 residues, as their columns.
struct MrgJump {
    [[nodiscard]] MrgWords operator()(const MrgWords& words) const
    {
        MrgWords result{};
        for (int row = 0; row < 3; ++row) {
            Count first = 0, second = 0;
            for (int i = 0; i < 3; ++i) {
                first += Count{columns[i].s1[row]} * words.s1[i] % mrgFirstModulus;
                second += Count{columns[i].s2[row]} * words.s2[i] % mrgSecondModulus;
            }
            result.s1[row] = first % mrgFirstModulus;
            result.s2[row] = second % mrgSecondModulus;
        }
        return result;
    }

    void setToSquareOf(const MrgJump& root)
    {
        for (int i = 0; i < 3; ++i)
            columns[i] = root(root.columns[i]);
    }

    void setToOneStep()
    {
        for (int i = 0; i < 3; ++i) {
            curandStateMRG32k3a state{};
            state.s1[i] = state.s2[i] = 1;
            nextMrg(&state);
            std::memcpy(&columns[i], &state, sizeof(MrgWords));
        }
    }

    std::array<MrgWords, 3> columns;
};

// Neighbouring threads mostly ask for neighbouring subsequences of one seed, so each goes on from the last answer.
template <typename Jump, std::size_t count, typename Words>
Words jumpedBy(const Words& words, Count steps, int power)
{
    if (steps == 0)
        return words;
    const InRuntime inRuntime;
    static const Squares<Jump, count> squares;
    if (power == 0)
        return squares.apply(words, steps, 0);
    thread_local struct {
        Words from, to;
        Count steps;
        int power;
    } last;
    const bool goesOn
        = last.power == power && last.steps <= steps && std::memcmp(&last.from, &words, sizeof words) == 0;
    last = {words, squares.apply(goesOn ? last.to : words, goesOn ? steps - last.steps : steps, power), steps, power};
    return last.to;
}

} // namespace

XorwowWords jumped(XorwowWords words, Count count, int power)
{
    return jumpedBy<XorwowJump, 67 + 64>(words, count, power);
}

MrgWords jumped(MrgWords words, Count count, int power)
{
    return jumpedBy<MrgJump, 127 + 64>(words, count, power);
}

uint4 philox(uint4 counter, uint2 key)
{
#pragma GCC unroll 10
    for (int round = 0; round < 10; ++round) {
        const Count first = 0xD2511F53ULL * counter.x, second = 0xCD9E8D57ULL * counter.z;
        counter = {static_cast<unsigned>(second >> 32U) ^ counter.y ^ key.x, static_cast<unsigned>(second),
            static_cast<unsigned>(first >> 32U) ^ counter.w ^ key.y, static_cast<unsigned>(first)};
        key = {key.x + 0x9E3779B9U, key.y + 0xBB67AE85U};
    }
    return counter;
}

float2 boxMuller(float uniform, float angle)
{
    const float radius = std::sqrt(-2 * std::log(uniform));
    return {radius * std::sin(angle), radius * std::cos(angle)};
}

double2 boxMuller(double uniform, double angle)
{
    const double radius = std::sqrt(-2 * std::log(uniform));
    return {radius * std::sin(angle), radius * std::cos(angle)};
}

double poissonTrial(double lambda, double first, double second)
{
    const double b = 0.931 + 2.53 * std::sqrt(lambda), a = -0.059 + 0.02483 * b;
    const double centred = first - 0.5, margin = 0.5 - std::abs(centred);
    const double count = std::floor((2 * a / margin + b) * centred + lambda + 0.43);
    if (margin >= 0.07 && second <= 0.9277 - 3.6224 / (b - 2))
        return count;
    if (count < 0 || (margin < 0.013 && second > margin))
        return -1;
    const double height = second * (1.1239 + 1.1328 / (b - 3.4)) / (a / (margin * margin) + b);
    // NOLINTNEXTLINE(concurrency-mt-unsafe): nothing reads the sign that it stores
    return std::log(height) <= count * std::log(lambda) - lambda - std::lgamma(count + 1) ? count : -1;
}

} // namespace warpdesk_emu::rng
