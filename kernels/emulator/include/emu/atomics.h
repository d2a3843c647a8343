// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

#include "../vector_types.h"
#include "atomic_operations.h"
#include "config.h"

#include <type_traits>

// Templates, so that a program's own atomicAdd(double*, double), which older GPUs needed, takes their place.
#define WARPDESK_EMU_IF(holds) \
    template <typename Later = void, std::enable_if_t<std::is_void_v<Later> && (holds), int> = 0>
#define WARPDESK_EMU_UPDATE(name, operation, Value)                                                    \
    WARPDESK_EMU_IF((!std::is_same_v<Value, double> || __WARPDESK_EMU_ARCH__ >= 600))                  \
    WARPDESK_EMU_INLINE Value name(Value* address, Value operand)                                      \
    {                                                                                                  \
        return warpdesk_emu::atomicUpdate<warpdesk_emu::AtomicOperation::operation>(address, operand); \
    }
#define WARPDESK_EMU_SWAP(Value)                                                       \
    WARPDESK_EMU_IF(sizeof(Value) > 2 || __WARPDESK_EMU_ARCH__ >= 700)                 \
    WARPDESK_EMU_INLINE Value atomicCAS(Value* address, Value expected, Value desired) \
    {                                                                                  \
        return warpdesk_emu::atomicCompareAndSwap(address, expected, desired);         \
    }
WARPDESK_EMU_ATOMICS(WARPDESK_EMU_UPDATE)
WARPDESK_EMU_SWAPPABLE(WARPDESK_EMU_SWAP)
#undef WARPDESK_EMU_UPDATE
#undef WARPDESK_EMU_SWAP

// As on a GPU, each element is atomic by itself.
WARPDESK_EMU_IF(__WARPDESK_EMU_ARCH__ >= 900)
WARPDESK_EMU_INLINE float2 atomicAdd(float2* address, float2 operand)
{
    return {atomicAdd(&address->x, operand.x), atomicAdd(&address->y, operand.y)};
}

WARPDESK_EMU_IF(__WARPDESK_EMU_ARCH__ >= 900)
WARPDESK_EMU_INLINE float4 atomicAdd(float4* address, float4 operand)
{
    return {atomicAdd(&address->x, operand.x), atomicAdd(&address->y, operand.y), atomicAdd(&address->z, operand.z),
        atomicAdd(&address->w, operand.w)};
}

// What an older card lacks is an error at the caller's line, if the call is compiled. The words are ptxas's.
#define WARPDESK_EMU_NEEDS(architecture, name, Value, ...)                             \
    WARPDESK_EMU_IF(__WARPDESK_EMU_ARCH__ < 10 * architecture)                         \
    __attribute__((error(#name " of " #Value " requires .target sm_" #architecture     \
                               " or higher: raise -arch, if your card has it"))) Value \
    name(Value*, __VA_ARGS__);
WARPDESK_EMU_NEEDS(60, atomicAdd, double, double)
WARPDESK_EMU_NEEDS(70, atomicCAS, unsigned short, unsigned short, unsigned short)
WARPDESK_EMU_NEEDS(90, atomicAdd, float2, float2)
WARPDESK_EMU_NEEDS(90, atomicAdd, float4, float4)
#undef WARPDESK_EMU_NEEDS
#undef WARPDESK_EMU_IF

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
