// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

// cuRAND's generators, with the same sequences as a GPU's: Marsaglia's xorwow, L'Ecuyer's MRG32k3a, and the Philox of
// Salmon and others. Whatever touches a state is inline, so that the checks see it. The rest is in libraries/.

#include "../vector_types.h"
#include "profiling.h"

// Normal numbers come in pairs, and the second waits here.
#define WARPDESK_EMU_SPARE_NORMALS             \
    int boxmuller_flag, boxmuller_flag_double; \
    float boxmuller_extra;                     \
    double boxmuller_extra_double;

typedef struct curandStateXORWOW {
    unsigned d, v[5];
    WARPDESK_EMU_SPARE_NORMALS
} curandStateXORWOW_t, curandState_t, curandState;

typedef struct curandStateMRG32k3a {
    unsigned s1[3], s2[3];
    WARPDESK_EMU_SPARE_NORMALS
} curandStateMRG32k3a_t;

typedef struct curandStatePhilox4_32_10 {
    uint4 ctr, output;
    uint2 key;
    unsigned STATE; // how much of the output is used up
    WARPDESK_EMU_SPARE_NORMALS
} curandStatePhilox4_32_10_t;

#undef WARPDESK_EMU_SPARE_NORMALS

namespace warpdesk_emu::rng {

using Count = unsigned long long;

struct XorwowWords {
    unsigned v[5];
};

struct MrgWords {
    unsigned s1[3], s2[3];
};

constexpr unsigned xorwowIncrement = 362437;
constexpr long long mrgFirstModulus = 4294967087, mrgSecondModulus = 4294944443;

// Each goes `count` × 2^`power` steps ahead.
XorwowWords jumped(XorwowWords words, Count count, int power);
MrgWords jumped(MrgWords words, Count count, int power);
uint4 philox(uint4 counter, uint2 key);

WARPDESK_EMU_INLINE void jump(curandStateXORWOW* state, Count count, int power)
{
    if (count == 0)
        return;
    if constexpr (isProfiledTwin) // cuRAND takes the count as digits in base 4
        for (Count rest = count; rest != 0; rest /= 4)
            for (Count turn = rest % 4; turn != 0; --turn)
                countJumpMatrix();
    const XorwowWords words
        = jumped(XorwowWords{{state->v[0], state->v[1], state->v[2], state->v[3], state->v[4]}}, count, power);
    for (int i = 0; i < 5; ++i)
        state->v[i] = words.v[i];
}

WARPDESK_EMU_INLINE void jump(curandStateMRG32k3a* state, Count count, int power)
{
    if (count == 0)
        return;
    const MrgWords words = jumped(
        MrgWords{{state->s1[0], state->s1[1], state->s1[2]}, {state->s2[0], state->s2[1], state->s2[2]}}, count, power);
    for (int i = 0; i < 3; ++i) {
        state->s1[i] = words.s1[i];
        state->s2[i] = words.s2[i];
    }
}

// The counter's upper half is the subsequence.
WARPDESK_EMU_INLINE void advance(curandStatePhilox4_32_10* state, Count blocks, Count subsequences)
{
    const Count low = (Count(state->ctr.y) << 32 | state->ctr.x) + blocks;
    const Count high = (Count(state->ctr.w) << 32 | state->ctr.z) + subsequences + (low < blocks);
    const uint4 counter{unsigned(low), unsigned(low >> 32), unsigned(high), unsigned(high >> 32)};
    const uint4 output = philox(counter, state->key);
    state->ctr = counter;
    state->output = output;
}

// From 1 to the first modulus.
WARPDESK_EMU_INLINE double nextMrg(curandStateMRG32k3a* state)
{
    const long long first
        = (1403580ULL * state->s1[1] + 810728ULL * (mrgFirstModulus - state->s1[0])) % mrgFirstModulus;
    const long long second
        = (527612ULL * state->s2[2] + 1370589ULL * (mrgSecondModulus - state->s2[0])) % mrgSecondModulus;
    state->s1[0] = state->s1[1];
    state->s1[1] = state->s1[2];
    state->s1[2] = first;
    state->s2[0] = state->s2[1];
    state->s2[1] = state->s2[2];
    state->s2[2] = second;
    return first - second + (first <= second ? mrgFirstModulus : 0);
}

} // namespace warpdesk_emu::rng

WARPDESK_EMU_INLINE unsigned curand(curandStateXORWOW* state)
{
    const unsigned oldest = state->v[0] ^ state->v[0] >> 2, newest = state->v[4];
    state->v[0] = state->v[1];
    state->v[1] = state->v[2];
    state->v[2] = state->v[3];
    state->v[3] = newest;
    return (state->v[4] = newest ^ newest << 4 ^ oldest ^ oldest << 1)
        + (state->d += warpdesk_emu::rng::xorwowIncrement);
}

WARPDESK_EMU_INLINE void skipahead(unsigned long long count, curandStateXORWOW* state)
{
    warpdesk_emu::rng::jump(state, count, 0);
    state->d += warpdesk_emu::rng::xorwowIncrement * static_cast<unsigned>(count);
}

WARPDESK_EMU_INLINE void skipahead_sequence(unsigned long long count, curandStateXORWOW* state)
{
    warpdesk_emu::rng::jump(state, count, 67);
}

// Marsaglia's starting values, stirred with each half of the seed.
WARPDESK_EMU_INLINE void curand_init(
    unsigned long long seed, unsigned long long subsequence, unsigned long long offset, curandStateXORWOW* state)
{
    const unsigned low = (unsigned(seed) ^ 0xAAD26B49U) * 1099087573U;
    const unsigned high = (unsigned(seed >> 32) ^ 0xF7DCEFDDU) * 2591861531U;
    *state
        = {6615241 + low + high, {123456789 + low, 362436069 ^ low, 521288629 + high, 88675123 ^ high, 5783321 + low}};
    skipahead_sequence(subsequence, state);
    if (offset != 0)
        skipahead(offset, state);
}

WARPDESK_EMU_INLINE unsigned curand(curandStateMRG32k3a* state)
{
    return static_cast<unsigned>(warpdesk_emu::rng::nextMrg(state) * 1.000000048662);
}

WARPDESK_EMU_INLINE void skipahead(unsigned long long count, curandStateMRG32k3a* state)
{
    warpdesk_emu::rng::jump(state, count, 0);
}

WARPDESK_EMU_INLINE void skipahead_subsequence(unsigned long long count, curandStateMRG32k3a* state)
{
    warpdesk_emu::rng::jump(state, count, 76);
}

WARPDESK_EMU_INLINE void skipahead_sequence(unsigned long long count, curandStateMRG32k3a* state)
{
    warpdesk_emu::rng::jump(state, count, 127);
}

WARPDESK_EMU_INLINE void curand_init(
    unsigned long long seed, unsigned long long subsequence, unsigned long long offset, curandStateMRG32k3a* state)
{
    using namespace warpdesk_emu::rng;
    const Count low = 12345ULL * (seed == 0 ? 1 : unsigned(seed) ^ 0x55555555U);
    const Count high = 12345ULL * (seed == 0 ? 1 : unsigned(seed >> 32) ^ 0xAAAAAAAAU);
    *state = {{unsigned(low % mrgFirstModulus), unsigned(high % mrgFirstModulus), unsigned(low % mrgFirstModulus)},
        {unsigned(high % mrgSecondModulus), unsigned(low % mrgSecondModulus), unsigned(high % mrgSecondModulus)}};
    skipahead_subsequence(subsequence, state);
    if (offset != 0)
        skipahead(offset, state);
}

WARPDESK_EMU_INLINE unsigned curand(curandStatePhilox4_32_10* state)
{
    const unsigned used = state->STATE;
    const unsigned value = reinterpret_cast<const unsigned*>(&state->output)[used % 4];
    state->STATE = (used + 1) % 4;
    if (used == 3)
        warpdesk_emu::rng::advance(state, 1, 0);
    return value;
}

WARPDESK_EMU_INLINE uint4 curand4(curandStatePhilox4_32_10* state)
{
    return {curand(state), curand(state), curand(state), curand(state)};
}

WARPDESK_EMU_INLINE void skipahead(unsigned long long count, curandStatePhilox4_32_10* state)
{
    const unsigned used = state->STATE + count % 4;
    state->STATE = used % 4;
    warpdesk_emu::rng::advance(state, count / 4 + used / 4, 0);
}

WARPDESK_EMU_INLINE void skipahead_sequence(unsigned long long count, curandStatePhilox4_32_10* state)
{
    warpdesk_emu::rng::advance(state, 0, count);
}

WARPDESK_EMU_INLINE void curand_init(
    unsigned long long seed, unsigned long long subsequence, unsigned long long offset, curandStatePhilox4_32_10* state)
{
    *state = {{}, {}, {unsigned(seed), unsigned(seed >> 32)}, unsigned(offset % 4)};
    warpdesk_emu::rng::advance(state, offset / 4, subsequence);
}
