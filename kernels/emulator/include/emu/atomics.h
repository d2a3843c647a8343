// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

#include "../vector_types.h"
#include "atomic_operations.h"
#include "config.h"

// A template, so that a program's own atomicAdd(double*, double), which older GPUs needed, takes its place.
#define WARPDESK_EMU_UPDATE(name, operation, Value)                                                    \
    template <typename = void>                                                                         \
    WARPDESK_EMU_INLINE Value name(Value* address, Value operand)                                      \
    {                                                                                                  \
        return warpdesk_emu::atomicUpdate<warpdesk_emu::AtomicOperation::operation>(address, operand); \
    }
#define WARPDESK_EMU_SWAP(Value)                                                       \
    WARPDESK_EMU_INLINE Value atomicCAS(Value* address, Value expected, Value desired) \
    {                                                                                  \
        return warpdesk_emu::atomicCompareAndSwap(address, expected, desired);         \
    }
WARPDESK_EMU_ATOMICS(WARPDESK_EMU_UPDATE)
WARPDESK_EMU_SWAPPABLE(WARPDESK_EMU_SWAP)
#undef WARPDESK_EMU_UPDATE
#undef WARPDESK_EMU_SWAP

// As on a GPU, each element is atomic by itself.
template <typename = void>
WARPDESK_EMU_INLINE float2 atomicAdd(float2* address, float2 operand)
{
    return {atomicAdd(&address->x, operand.x), atomicAdd(&address->y, operand.y)};
}

template <typename = void>
WARPDESK_EMU_INLINE float4 atomicAdd(float4* address, float4 operand)
{
    return {atomicAdd(&address->x, operand.x), atomicAdd(&address->y, operand.y), atomicAdd(&address->z, operand.z),
        atomicAdd(&address->w, operand.w)};
}

WARPDESK_EMU_INLINE unsigned atomicSub(unsigned* address, unsigned operand)
{
    return atomicAdd(address, 0 - operand);
}

WARPDESK_EMU_INLINE int atomicSub(int* address, int operand)
{
    return atomicAdd(address, static_cast<int>(0U - operand));
}

// Every atomic here is as wide as the whole system.
#define WARPDESK_EMU_SCOPE(name, scope)                                         \
    template <typename Value, typename... Operands>                             \
    WARPDESK_EMU_INLINE Value name##scope(Value* address, Operands... operands) \
    {                                                                           \
        return name(address, static_cast<Value>(operands)...);                  \
    }
#define WARPDESK_EMU_SCOPES(name) WARPDESK_EMU_SCOPE(name, _block) WARPDESK_EMU_SCOPE(name, _system)
WARPDESK_EMU_SCOPES(atomicAdd)
WARPDESK_EMU_SCOPES(atomicSub)
WARPDESK_EMU_SCOPES(atomicExch)
WARPDESK_EMU_SCOPES(atomicMin)
WARPDESK_EMU_SCOPES(atomicMax)
WARPDESK_EMU_SCOPES(atomicInc)
WARPDESK_EMU_SCOPES(atomicDec)
WARPDESK_EMU_SCOPES(atomicAnd)
WARPDESK_EMU_SCOPES(atomicOr)
WARPDESK_EMU_SCOPES(atomicXor)
WARPDESK_EMU_SCOPES(atomicCAS)
#undef WARPDESK_EMU_SCOPES
#undef WARPDESK_EMU_SCOPE
