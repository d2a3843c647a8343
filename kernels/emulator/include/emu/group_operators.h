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
