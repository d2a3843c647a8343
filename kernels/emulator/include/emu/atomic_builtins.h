// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

// nvcc's __nv_atomic_* functions, on values of 4 and 8 bytes. Every scope is as wide as the whole system.

#include "atomic_operations.h"
#include "waiting.h"

#include <type_traits>

#define __CUDACC_DEVICE_ATOMIC_BUILTINS__ 1

enum {
    __NV_ATOMIC_RELAXED,
    __NV_ATOMIC_CONSUME,
    __NV_ATOMIC_ACQUIRE,
    __NV_ATOMIC_RELEASE,
    __NV_ATOMIC_ACQ_REL,
    __NV_ATOMIC_SEQ_CST
};
enum {
    __NV_THREAD_SCOPE_THREAD,
    __NV_THREAD_SCOPE_BLOCK,
    __NV_THREAD_SCOPE_CLUSTER,
    __NV_THREAD_SCOPE_DEVICE,
    __NV_THREAD_SCOPE_SYSTEM
};

namespace warpdesk_emu::builtin {

template <typename Value>
using Plain = std::remove_cv_t<Value>;

// The type that the runtime has the operation for.
template <typename Value, bool keepsSign = false>
struct Word {
    static_assert(sizeof(Value) == 4 || sizeof(Value) == 8,
        "the CPU emulator does not support __nv_atomic functions on values of this size");
    using Signed = std::conditional_t<sizeof(Value) == 4, int, long long>;
    using Type = std::conditional_t<keepsSign && std::is_signed_v<Value>, Signed, std::make_unsigned_t<Signed>>;
};

WARPDESK_EMU_INLINE void release(int order)
{
    if (order >= __NV_ATOMIC_RELEASE)
        fence();
}

WARPDESK_EMU_INLINE void acquire(int order)
{
    if (order != __NV_ATOMIC_RELAXED && order != __NV_ATOMIC_RELEASE)
        fence();
}

template <AtomicOperation operation, typename Value>
WARPDESK_EMU_INLINE Plain<Value> update(Value* address, Plain<Value> operand, int order)
{
    using Operation = AtomicOperation;
    using Bits = typename Word<Value, operation == Operation::Min || operation == Operation::Max>::Type;
    using Held
        = std::conditional_t<std::is_floating_point_v<Value> && operation != Operation::Exchange, Plain<Value>, Bits>;
    static_assert(operation == Operation::Add || std::is_integral_v<Held>,
        "the CPU emulator does not support this __nv_atomic function on floating-point values");
    release(order);
    const Held old = atomicUpdate<operation>(
        reinterpret_cast<Held*>(const_cast<Plain<Value>*>(address)), __builtin_bit_cast(Held, operand));
    acquire(order);
    return __builtin_bit_cast(Plain<Value>, old);
}

} // namespace warpdesk_emu::builtin

#define WARPDESK_EMU_PLAIN warpdesk_emu::builtin::Plain<Value>
#define WARPDESK_EMU_BUILTIN(name, operation, sign)                                                                   \
    template <typename Value>                                                                                         \
    WARPDESK_EMU_INLINE WARPDESK_EMU_PLAIN __nv_atomic_##name(                                                        \
        Value* address, WARPDESK_EMU_PLAIN operand, int order, int = 0)                                               \
    {                                                                                                                 \
        return warpdesk_emu::builtin::update<warpdesk_emu::AtomicOperation::operation>(address, sign operand, order); \
    }
#define WARPDESK_EMU_BUILTINS(name, operation, sign)                                                            \
    WARPDESK_EMU_BUILTIN(fetch_##name, operation, sign)                                                         \
    template <typename Value>                                                                                   \
    WARPDESK_EMU_INLINE void __nv_atomic_##name(Value* address, WARPDESK_EMU_PLAIN operand, int order, int = 0) \
    {                                                                                                           \
        __nv_atomic_fetch_##name(address, operand, order);                                                      \
    }
// clang-format off
WARPDESK_EMU_BUILTINS(add, Add, ) WARPDESK_EMU_BUILTINS(sub, Add, -)
WARPDESK_EMU_BUILTINS(min, Min, ) WARPDESK_EMU_BUILTINS(max, Max, )
WARPDESK_EMU_BUILTINS(and, And, ) WARPDESK_EMU_BUILTINS(or, Or, ) WARPDESK_EMU_BUILTINS(xor, Xor, )
WARPDESK_EMU_BUILTIN(exchange_n, Exchange, )
    // clang-format on

    template <typename Value>
    WARPDESK_EMU_INLINE bool __nv_atomic_compare_exchange_n(
        Value* address, WARPDESK_EMU_PLAIN* expected, WARPDESK_EMU_PLAIN desired, bool, int order, int, int = 0)
{
    using namespace warpdesk_emu::builtin;
    using Bits = typename Word<Value>::Type;
    const Bits wanted = __builtin_bit_cast(Bits, *expected);
    release(order);
    const Bits old = warpdesk_emu::atomicCompareAndSwap(
        reinterpret_cast<Bits*>(const_cast<Plain<Value>*>(address)), wanted, __builtin_bit_cast(Bits, desired));
    acquire(order);
    if (old != wanted)
        *expected = __builtin_bit_cast(Plain<Value>, old);
    return old == wanted;
}

// As a swap that changes nothing, so that a thread which polls gives way to the one that it waits for.
template <typename Value>
WARPDESK_EMU_INLINE WARPDESK_EMU_PLAIN __nv_atomic_load_n(Value* address, int order, int = 0)
{
    WARPDESK_EMU_PLAIN seen{};
    __nv_atomic_compare_exchange_n(address, &seen, seen, false, order, order);
    return seen;
}

template <typename Value>
WARPDESK_EMU_INLINE void __nv_atomic_store_n(Value* address, WARPDESK_EMU_PLAIN value, int order, int = 0)
{
    __nv_atomic_exchange_n(address, value, order);
}

template <typename Value>
WARPDESK_EMU_INLINE void __nv_atomic_load(Value* address, WARPDESK_EMU_PLAIN* result, int order, int = 0)
{
    *result = __nv_atomic_load_n(address, order);
}

template <typename Value>
WARPDESK_EMU_INLINE void __nv_atomic_store(Value* address, const WARPDESK_EMU_PLAIN* value, int order, int = 0)
{
    __nv_atomic_store_n(address, *value, order);
}

template <typename Value>
WARPDESK_EMU_INLINE void __nv_atomic_exchange(
    Value* address, const WARPDESK_EMU_PLAIN* value, WARPDESK_EMU_PLAIN* old, int order, int = 0)
{
    *old = __nv_atomic_exchange_n(address, *value, order);
}

template <typename Value>
WARPDESK_EMU_INLINE bool __nv_atomic_compare_exchange(Value* address, WARPDESK_EMU_PLAIN* expected,
    const WARPDESK_EMU_PLAIN* desired, bool isWeak, int order, int failureOrder, int = 0)
{
    return __nv_atomic_compare_exchange_n(address, expected, *desired, isWeak, order, failureOrder);
}

WARPDESK_EMU_INLINE void __nv_atomic_thread_fence(int order, int = 0)
{
    if (order != __NV_ATOMIC_RELAXED)
        warpdesk_emu::fence();
}

#undef WARPDESK_EMU_BUILTIN
#undef WARPDESK_EMU_BUILTINS
#undef WARPDESK_EMU_PLAIN
