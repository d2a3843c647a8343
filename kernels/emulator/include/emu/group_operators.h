// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

// What a group's reduce and scans combine values with. less and greater give a value, not a truth.

#include "config.h"

namespace cooperative_groups {

#define WARPDESK_EMU_OPERATOR(name, expression)                                                    \
    template <typename Value>                                                                      \
    struct name {                                                                                  \
        WARPDESK_EMU_INLINE Value operator()(Value left, Value right) const { return expression; } \
    };

WARPDESK_EMU_OPERATOR(plus, (left + right))
WARPDESK_EMU_OPERATOR(less, (right < left ? right : left))
WARPDESK_EMU_OPERATOR(greater, (left < right ? right : left))
WARPDESK_EMU_OPERATOR(bit_and, (left & right))
WARPDESK_EMU_OPERATOR(bit_or, (left | right))
WARPDESK_EMU_OPERATOR(bit_xor, (left ^ right))
#undef WARPDESK_EMU_OPERATOR

} // namespace cooperative_groups

namespace warpdesk_emu {

// For a cuda::atomic or cuda::atomic_ref. Gives what it held before.
template <typename Atomic, typename Value, typename Combine>
WARPDESK_EMU_INLINE Value updateAtomic(Atomic& atomic, Value value, Combine combine)
{
    Value old = atomic.load();
    while (!atomic.compare_exchange_strong(old, combine(old, value))) { }
    return old;
}

template <typename Atomic, typename Value, typename Operand>
WARPDESK_EMU_INLINE Value updateAtomic(Atomic& atomic, Value value, cooperative_groups::plus<Operand>)
{
    return atomic.fetch_add(value);
}

} // namespace warpdesk_emu
