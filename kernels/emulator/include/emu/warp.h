// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

#include "waiting.h"

#include <type_traits>

namespace warpdesk_emu {

template <typename Value>
WARPDESK_EMU_INLINE unsigned long long bitsOf(Value value)
{
    static_assert(sizeof value <= 8 && std::is_trivially_copyable_v<Value>, "a warp call moves at most 8 bytes");
    unsigned long long bits = 0;
    __builtin_memcpy(&bits, &value, sizeof value);
    return bits;
}

template <typename Value>
WARPDESK_EMU_INLINE Value shuffle(unsigned mask, Value value, unsigned sourceLane)
{
    const unsigned long long bits = meetInWarp(WarpOperation::Shuffle, mask, bitsOf(value), sourceLane);
    __builtin_memcpy(static_cast<void*>(&value), &bits, sizeof value);
    return value;
}

} // namespace warpdesk_emu

WARPDESK_EMU_INLINE unsigned __activemask()
{
    return warpdesk_emu::converge();
}

WARPDESK_EMU_INLINE void __syncwarp(unsigned mask = 0xFFFFFFFF)
{
    warpdesk_emu::meetInWarp(warpdesk_emu::WarpOperation::Sync, mask, 0, 0);
}

// Each group of `width` lanes acts as a warp of its own, and a lane whose source is outside it keeps its value.
template <typename Value>
WARPDESK_EMU_INLINE Value __shfl_sync(unsigned mask, Value value, int sourceLane, int width = 32)
{
    return warpdesk_emu::shuffle(mask, value, (warpdesk_emu::laneIndex() & -width) | (sourceLane & (width - 1)));
}

template <typename Value>
WARPDESK_EMU_INLINE Value __shfl_up_sync(unsigned mask, Value value, unsigned delta, int width = 32)
{
    const unsigned lane = warpdesk_emu::laneIndex();
    return warpdesk_emu::shuffle(mask, value, (lane & (width - 1)) >= delta % 32 ? lane - delta % 32 : lane);
}

template <typename Value>
WARPDESK_EMU_INLINE Value __shfl_down_sync(unsigned mask, Value value, unsigned delta, int width = 32)
{
    const unsigned lane = warpdesk_emu::laneIndex();
    return warpdesk_emu::shuffle(mask, value, lane + delta % 32 <= (lane | (width - 1)) ? lane + delta % 32 : lane);
}

template <typename Value>
WARPDESK_EMU_INLINE Value __shfl_xor_sync(unsigned mask, Value value, int laneMask, int width = 32)
{
    const unsigned lane = warpdesk_emu::laneIndex();
    const unsigned partner = lane ^ (laneMask & 31);
    return warpdesk_emu::shuffle(mask, value, partner <= (lane | (width - 1)) ? partner : lane);
}

WARPDESK_EMU_INLINE unsigned __ballot_sync(unsigned mask, int predicate)
{
    return static_cast<unsigned>(warpdesk_emu::meetInWarp(warpdesk_emu::WarpOperation::Ballot, mask, predicate, 0));
}

WARPDESK_EMU_INLINE int __any_sync(unsigned mask, int predicate)
{
    return __ballot_sync(mask, predicate) != 0;
}

WARPDESK_EMU_INLINE int __all_sync(unsigned mask, int predicate)
{
    return __ballot_sync(mask, !predicate) == 0;
}

template <typename Value>
WARPDESK_EMU_INLINE unsigned __match_any_sync(unsigned mask, Value value)
{
    using namespace warpdesk_emu;
    return static_cast<unsigned>(meetInWarp(WarpOperation::Match, mask, bitsOf(value), 0));
}

template <typename Value>
WARPDESK_EMU_INLINE unsigned __match_all_sync(unsigned mask, Value value, int* allMatch)
{
    const unsigned present = __ballot_sync(mask, 1);
    const bool same = __match_any_sync(mask, value) == present;
    *allMatch = same;
    return same ? present : 0;
}

WARPDESK_EMU_INLINE int __uni_sync(unsigned mask, int predicate)
{
    int same = 0;
    __match_all_sync(mask, predicate != 0, &same);
    return same;
}

// Templates, so that a program's own, for a GPU that lacks them, take their place.
#define WARPDESK_EMU_REDUCTION(name, Value, operation)                                                               \
    template <typename = void>                                                                                       \
    WARPDESK_EMU_INLINE Value __reduce_##name##_sync(unsigned mask, Value value)                                     \
    {                                                                                                                \
        return static_cast<Value>(warpdesk_emu::meetInWarp(warpdesk_emu::WarpOperation::operation, mask, value, 0)); \
    }
WARPDESK_EMU_REDUCTION(add, int, Add)
WARPDESK_EMU_REDUCTION(add, unsigned, Add)
WARPDESK_EMU_REDUCTION(min, int, Min)
WARPDESK_EMU_REDUCTION(min, unsigned, Min)
WARPDESK_EMU_REDUCTION(max, int, Max)
WARPDESK_EMU_REDUCTION(max, unsigned, Max)
WARPDESK_EMU_REDUCTION(and, unsigned, And)
WARPDESK_EMU_REDUCTION(or, unsigned, Or)
WARPDESK_EMU_REDUCTION(xor, unsigned, Xor)
#undef WARPDESK_EMU_REDUCTION

// Older books use these. nvcc has refused them since Volta, so they come with a warning.
#define WARPDESK_EMU_UNMASKED(name)                                                                              \
    template <typename... Arguments>                                                                             \
    __attribute__((deprecated("GPUs since Volta lack this: use " #name "_sync"))) WARPDESK_EMU_INLINE auto name( \
        Arguments... arguments)                                                                                  \
    {                                                                                                            \
        return name##_sync(__activemask(), arguments...);                                                        \
    }
WARPDESK_EMU_UNMASKED(__shfl)
WARPDESK_EMU_UNMASKED(__shfl_up)
WARPDESK_EMU_UNMASKED(__shfl_down)
WARPDESK_EMU_UNMASKED(__shfl_xor)
WARPDESK_EMU_UNMASKED(__ballot)
WARPDESK_EMU_UNMASKED(__any)
WARPDESK_EMU_UNMASKED(__all)
#undef WARPDESK_EMU_UNMASKED
