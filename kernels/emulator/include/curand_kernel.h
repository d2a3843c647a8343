// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

// cuRAND's distributions in device code. Each takes as many numbers from its generator as on a GPU.

#define CURAND_KERNEL_H_

#include "curand.h"
#include "emu/random_generators.h"

#include <math.h>
#include <type_traits>

#define CURAND_2POW32_INV 0x1p-32F
#define CURAND_2POW32_INV_DOUBLE 0x1p-32

namespace warpdesk_emu::rng {

template <typename State>
constexpr bool isMrg = std::is_same_v<State, curandStateMRG32k3a>;
template <typename State>
constexpr bool isPhilox = std::is_same_v<State, curandStatePhilox4_32_10>;
template <typename State, typename Result>
using IfState = std::enable_if_t<std::is_same_v<State, curandStateXORWOW> || isMrg<State> || isPhilox<State>, Result>;

constexpr float twoPi = 6.2831855F;
enum Spare { noSpare, spareNormal, spareLogNormal };

float2 boxMuller(float uniform, float angle);
double2 boxMuller(double uniform, double angle);
// Hörmann's transformed rejection. Negative if these two uniform numbers are rejected.
double poissonTrial(double lambda, double first, double second);

// With all 53 bits.
template <typename State>
WARPDESK_EMU_INLINE double fineUniform(State* state)
{
    if constexpr (isMrg<State>) {
        return nextMrg(state) * 2.3283065498378288e-10;
    } else {
        const Count low = curand(state);
        return static_cast<long long>(low ^ Count(curand(state)) << 21) * 0x1p-53 + 0x1p-54;
    }
}

template <typename Pair, typename Real>
WARPDESK_EMU_INLINE Pair logNormal(Pair normal, Real mean, Real deviation)
{
    return {Real(__builtin_exp(mean + deviation * normal.x)), Real(__builtin_exp(mean + deviation * normal.y))};
}

} // namespace warpdesk_emu::rng

#define WARPDESK_EMU_DISTRIBUTION(Result) \
    template <typename State>             \
    WARPDESK_EMU_INLINE warpdesk_emu::rng::IfState<State, Result>

WARPDESK_EMU_DISTRIBUTION(float) curand_uniform(State* state)
{
    if constexpr (warpdesk_emu::rng::isMrg<State>)
        return warpdesk_emu::rng::fineUniform(state);
    else
        return curand(state) * 0x1p-32F + 0x1p-33F;
}

WARPDESK_EMU_DISTRIBUTION(double) curand_uniform_double(State* state)
{
    if constexpr (warpdesk_emu::rng::isPhilox<State>)
        return (curand(state) + 1.0) * 0x1p-32;
    else
        return warpdesk_emu::rng::fineUniform(state);
}

WARPDESK_EMU_DISTRIBUTION(float2) curand_normal2(State* state)
{
    using namespace warpdesk_emu::rng;
    const float uniform = curand_uniform(state);
    if constexpr (isMrg<State>)
        return boxMuller(uniform, curand_uniform(state) * twoPi);
    else
        return boxMuller(uniform, static_cast<float>((static_cast<float>(curand(state)) + 0.5) * 0x1p-32 * twoPi));
}

WARPDESK_EMU_DISTRIBUTION(double2) curand_normal2_double(State* state)
{
    const double uniform = warpdesk_emu::rng::fineUniform(state);
    return warpdesk_emu::rng::boxMuller(uniform, warpdesk_emu::rng::fineUniform(state) * 6.283185307179586);
}

WARPDESK_EMU_DISTRIBUTION(float2) curand_log_normal2(State* state, float mean, float deviation)
{
    return warpdesk_emu::rng::logNormal(curand_normal2(state), mean, deviation);
}

WARPDESK_EMU_DISTRIBUTION(double2) curand_log_normal2_double(State* state, double mean, double deviation)
{
    return warpdesk_emu::rng::logNormal(curand_normal2_double(state), mean, deviation);
}

#define WARPDESK_EMU_ONE_OF_PAIR(Real, suffix, name, kind, parameters, arguments) \
    WARPDESK_EMU_DISTRIBUTION(Real) name##suffix parameters                       \
    {                                                                             \
        if (state->boxmuller_flag##suffix == warpdesk_emu::rng::kind) {           \
            state->boxmuller_flag##suffix = warpdesk_emu::rng::noSpare;           \
            return state->boxmuller_extra##suffix;                                \
        }                                                                         \
        const Real##2 pair = name##2##suffix arguments;                           \
        state->boxmuller_flag##suffix = warpdesk_emu::rng::kind;                  \
        state->boxmuller_extra##suffix = pair.y;                                  \
        return pair.x;                                                            \
    }
// clang-format off
WARPDESK_EMU_ONE_OF_PAIR(float, , curand_normal, spareNormal, (State* state), (state))
WARPDESK_EMU_ONE_OF_PAIR(double, _double, curand_normal, spareNormal, (State* state), (state))
WARPDESK_EMU_ONE_OF_PAIR(float, , curand_log_normal, spareLogNormal, (State* state, float mean, float deviation),
    (state, mean, deviation))
WARPDESK_EMU_ONE_OF_PAIR(double, _double, curand_log_normal, spareLogNormal,
    (State* state, double mean, double deviation), (state, mean, deviation))
// clang-format on
#undef WARPDESK_EMU_ONE_OF_PAIR

// Knuth's method for a small mean and a rounded normal for a large one, as on a GPU. Between them the method differs.
WARPDESK_EMU_DISTRIBUTION(unsigned) curand_poisson(State* state, double lambda)
{
    if (lambda > 4000)
        return static_cast<unsigned>(__builtin_sqrt(lambda) * curand_normal_double(state) + lambda + 0.5);
    while (lambda >= 64) {
        const double first = curand_uniform(state);
        if (const double count = warpdesk_emu::rng::poissonTrial(lambda, first, curand_uniform(state)); count >= 0)
            return static_cast<unsigned>(count);
    }
    unsigned count = 0;
    for (float left = __builtin_expf(lambda); (left *= curand_uniform(state)) > 1;)
        ++count;
    return count;
}

#undef WARPDESK_EMU_DISTRIBUTION

WARPDESK_EMU_INLINE float4 curand_uniform4(curandStatePhilox4_32_10* state)
{
    return {curand_uniform(state), curand_uniform(state), curand_uniform(state), curand_uniform(state)};
}

WARPDESK_EMU_INLINE double2 curand_uniform2_double(curandStatePhilox4_32_10* state)
{
    return {warpdesk_emu::rng::fineUniform(state), warpdesk_emu::rng::fineUniform(state)};
}

#define WARPDESK_EMU_TWO_PAIRS(Four, name, pair, ...)  \
    WARPDESK_EMU_INLINE Four name(__VA_ARGS__)         \
    {                                                  \
        const auto first = pair, second = pair;        \
        return {first.x, first.y, second.x, second.y}; \
    }
// clang-format off
WARPDESK_EMU_TWO_PAIRS(double4, curand_uniform4_double, curand_uniform2_double(state), curandStatePhilox4_32_10* state)
WARPDESK_EMU_TWO_PAIRS(float4, curand_normal4, curand_normal2(state), curandStatePhilox4_32_10* state)
WARPDESK_EMU_TWO_PAIRS(double4, curand_normal4_double, curand_normal2_double(state), curandStatePhilox4_32_10* state)
WARPDESK_EMU_TWO_PAIRS(float4, curand_log_normal4, curand_log_normal2(state, mean, deviation),
    curandStatePhilox4_32_10* state, float mean, float deviation)
WARPDESK_EMU_TWO_PAIRS(double4, curand_log_normal4_double, curand_log_normal2_double(state, mean, deviation),
    curandStatePhilox4_32_10* state, double mean, double deviation)
// clang-format on
#undef WARPDESK_EMU_TWO_PAIRS

WARPDESK_EMU_INLINE uint4 curand_poisson4(curandStatePhilox4_32_10* state, double lambda)
{
    return {curand_poisson(state, lambda), curand_poisson(state, lambda), curand_poisson(state, lambda),
        curand_poisson(state, lambda)};
}
