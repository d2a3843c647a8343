// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

#include "types.h"

namespace cub {
namespace detail {

#define WARPDESK_EMU_OPERATOR(Name, expression)                           \
    struct Name {                                                         \
        template <typename A, typename B>                                 \
        WARPDESK_EMU_INLINE auto operator()(const A& a, const B& b) const \
        {                                                                 \
            return expression;                                            \
        }                                                                 \
    };
WARPDESK_EMU_OPERATOR(Plus, a + b)
WARPDESK_EMU_OPERATOR(Minus, a - b)
WARPDESK_EMU_OPERATOR(Divides, a / b)
WARPDESK_EMU_OPERATOR(Minimum, a < b ? a : b)
WARPDESK_EMU_OPERATOR(Maximum, a < b ? b : a)
WARPDESK_EMU_OPERATOR(Equal, a == b)
WARPDESK_EMU_OPERATOR(Unequal, a != b)
WARPDESK_EMU_OPERATOR(Less, a < b)
#undef WARPDESK_EMU_OPERATOR

struct Identity {
    template <typename T>
    WARPDESK_EMU_INLINE T operator()(const T& value) const
    {
        return value;
    }
};

} // namespace detail

// Of equal values, these two take the one with the lower key.
struct ArgMax {
    template <typename Key, typename T>
    KeyValuePair<Key, T> operator()(const KeyValuePair<Key, T>& a, const KeyValuePair<Key, T>& b) const
    {
        return b.value > a.value || (a.value == b.value && b.key < a.key) ? b : a;
    }
};

struct ArgMin {
    template <typename Key, typename T>
    KeyValuePair<Key, T> operator()(const KeyValuePair<Key, T>& a, const KeyValuePair<Key, T>& b) const
    {
        return b.value < a.value || (a.value == b.value && b.key < a.key) ? b : a;
    }
};

template <typename To>
struct CastOp {
    template <typename From>
    To operator()(From&& value) const
    {
        return (To)value;
    }
};

template <typename Op>
struct InequalityWrapper {
    InequalityWrapper(Op equality)
        : op(equality)
    {
    }
    template <typename A, typename B>
    bool operator()(A&& a, B&& b)
    {
        return !op(std::forward<A>(a), std::forward<B>(b));
    }

    Op op;
};

// Each key counts the segments that begin within its pair.
template <typename Op>
struct ReduceBySegmentOp {
    ReduceBySegmentOp() = default;
    ReduceBySegmentOp(Op reduction)
        : op(reduction)
    {
    }
    template <typename Pair>
    Pair operator()(const Pair& first, const Pair& second)
    {
        Pair both = second;
        both.key = first.key + second.key;
        if (!second.key)
            both.value = op(first.value, second.value);
        return both;
    }

    Op op;
};

template <typename Op>
struct ReduceByKeyOp {
    ReduceByKeyOp() = default;
    ReduceByKeyOp(Op reduction)
        : op(reduction)
    {
    }
    template <typename Pair>
    Pair operator()(const Pair& first, const Pair& second)
    {
        Pair both = second;
        if (first.key == second.key)
            both.value = op(first.value, second.value);
        return both;
    }

    Op op;
};

} // namespace cub
