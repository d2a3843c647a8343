// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

#include "config.h"

#include <stddef.h>
#include <type_traits>

// What only the profiled twin of --emu-estimate calls. See driver/profiled_source.h.
namespace warpdesk_emu {

// The driver makes this true in that twin.
constexpr bool isProfiledTwin = false;

// The members of threadIdx, blockIdx, blockDim and gridDim, in that order.
__attribute__((const)) unsigned builtIn(int index) noexcept;

// As on a GPU, no store can change these, so the optimiser need read each only once. The program may have given a
// variable of its own the same name.
template <typename Value>
WARPDESK_EMU_INLINE Value steady(const Value& named, const unsigned& real, int index)
{
    if constexpr (std::is_same_v<Value, unsigned>)
        return &named == &real ? builtIn(index) : named;
    else
        return named;
}

// Marks a kernel that has __restrict__ parameters, which its lambda's captures lose.
void assumeNoAliasing() noexcept;
// Marks a kernel that uses types such as float4. Their accesses are split here, and nvcc would keep them whole.
void assumeVectors() noexcept;

// Stands for one of the products of a matrix and its state by which cuRAND skips ahead.
void countJumpMatrix() noexcept;

// Stands for one instruction of the tensor cores, with this many products in half precision.
inline constexpr int productsInTensorStep = 16 * 8 * 16;
void countTensorStep() noexcept;

// What the driver calls in place of memcpy and memmove.
void* copyMemory(void* to, const void* from, size_t bytes) noexcept;

// A function of its own, so that nothing is kept from one thread to the next.
template <typename Body, typename Resumption>
__attribute__((noinline, flatten)) void runProfiledThread(const Body& arguments, Resumption& unused)
{
    if constexpr (std::is_trivially_copy_constructible_v<Body> && std::is_trivially_destructible_v<Body>) {
        Body body = arguments;
        body(unused);
    } else {
        alignas(Body) char bytes[sizeof(Body)];
        __builtin_memcpy(bytes, &arguments, sizeof bytes);
        (*reinterpret_cast<Body*>(bytes))(unused);
    }
}

} // namespace warpdesk_emu
