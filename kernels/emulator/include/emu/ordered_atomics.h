// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

#include "atomic_operations.h"
#include "config.h"
#include "waiting.h"

#include <stddef.h>
#include <type_traits>

// Atomics with a memory order, in the shape of the compiler's __atomic functions.
namespace warpdesk_emu::ordered {

// Each is defined for the four unsigned sizes. Only Add, Exchange, And, Or and Xor update.
template <typename Word>
Word loadWord(const Word* address);
template <typename Word>
Word updateWord(Word* address, AtomicOperation operation, Word operand, int order);
template <typename Word>
Word compareAndSwapWord(Word* address, Word expected, Word desired, int order);

template <typename Value>
struct Bits {
    static_assert(sizeof(Value) <= 8, "the CPU emulator does not support atomics of more than 8 bytes");
    using Word = std::conditional_t<sizeof(Value) == 1, unsigned char,
        std::conditional_t<sizeof(Value) == 2, unsigned short,
            std::conditional_t<sizeof(Value) == 4, unsigned, unsigned long long>>>;
};

template <typename Value>
WARPDESK_EMU_INLINE auto* wordAt(Value* address)
{
    return (typename Bits<Value>::Word*)address;
}

WARPDESK_EMU_INLINE void fence(int order)
{
    if (order != __ATOMIC_RELAXED)
        warpdesk_emu::fence();
}

template <typename Value, typename Result>
WARPDESK_EMU_INLINE void load(Value* address, Result* result, int)
{
    *wordAt(result) = loadWord(wordAt(address));
}

template <typename Value, typename Operand>
WARPDESK_EMU_INLINE void store(Value* address, Operand* value, int order)
{
    updateWord(wordAt(address), AtomicOperation::Exchange, *wordAt(value), order);
}

template <typename Value, typename Operand, typename Result>
WARPDESK_EMU_INLINE void exchange(Value* address, Operand* value, Result* result, int order)
{
    *wordAt(result) = updateWord(wordAt(address), AtomicOperation::Exchange, *wordAt(value), order);
}

template <typename Value, typename Expected, typename Operand>
WARPDESK_EMU_INLINE bool compareExchange(Value* address, Expected* expected, Operand* desired, bool, int order, int)
{
    const auto wanted = *wordAt(expected);
    const auto old = compareAndSwapWord(wordAt(address), wanted, *wordAt(desired), order);
    if (old != wanted)
        *wordAt(expected) = old;
    return old == wanted;
}

template <AtomicOperation operation, typename Value, typename Operand>
WARPDESK_EMU_INLINE std::remove_cv_t<Value> fetch(Value* address, Operand operand, int order)
{
    return (std::remove_cv_t<Value>)updateWord(wordAt(address), operation, (typename Bits<Value>::Word)operand, order);
}

template <typename Value, typename Operand>
WARPDESK_EMU_INLINE std::remove_cv_t<Value> fetchSubtract(Value* address, Operand operand, int order)
{
    return fetch<AtomicOperation::Add>(address, 0ULL - (unsigned long long)operand, order);
}

} // namespace warpdesk_emu::ordered
