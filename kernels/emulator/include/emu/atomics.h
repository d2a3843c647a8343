// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

#include "../vector_types.h"
#include "atomic_operations.h"
#include "config.h"

#include <type_traits>

// Within a template of `Later`, so that it fails only if it is called. The words are ptxas's.
#define WARPDESK_EMU_NEEDS(architecture, isThis, what)                                                \
    static_assert(std::is_void_v<Later> && (!(isThis) || __WARPDESK_EMU_ARCH__ >= 10 * architecture), \
        what " requires .target sm_" #architecture " or higher: raise -arch, if your card has it")

// A template, so that a program's own atomicAdd(double*, double), which older GPUs needed, takes its place.
#define WARPDESK_EMU_UPDATE(name, operation, Value)                                                    \
    template <typename Later = void>                                                                   \
    WARPDESK_EMU_INLINE Value name(Value* address, Value operand)                                      \
    {                                                                                                  \
        WARPDESK_EMU_NEEDS(60, (std::is_same_v<Value, double>), "atomicAdd of a double");              \
        return warpdesk_emu::atomicUpdate<warpdesk_emu::AtomicOperation::operation>(address, operand); \
    }
#define WARPDESK_EMU_SWAP(Value)                                                       \
    template <typename Later = void>                                                   \
    WARPDESK_EMU_INLINE Value atomicCAS(Value* address, Value expected, Value desired) \
    {                                                                                  \
        WARPDESK_EMU_NEEDS(70, sizeof(Value) == 2, "atomicCAS of 16 bits");            \
        return warpdesk_emu::atomicCompareAndSwap(address, expected, desired);         \
    }
WARPDESK_EMU_ATOMICS(WARPDESK_EMU_UPDATE)
WARPDESK_EMU_SWAPPABLE(WARPDESK_EMU_SWAP)
#undef WARPDESK_EMU_UPDATE
#undef WARPDESK_EMU_SWAP

// As on a GPU, each element is atomic by itself.
template <typename Later = void>
WARPDESK_EMU_INLINE float2 atomicAdd(float2* address, float2 operand)
{
    WARPDESK_EMU_NEEDS(90, true, "atomicAdd of a float2");
    return {atomicAdd(&address->x, operand.x), atomicAdd(&address->y, operand.y)};
}

template <typename Later = void>
WARPDESK_EMU_INLINE float4 atomicAdd(float4* address, float4 operand)
{
    WARPDESK_EMU_NEEDS(90, true, "atomicAdd of a float4");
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
#undef WARPDESK_EMU_NEEDS
