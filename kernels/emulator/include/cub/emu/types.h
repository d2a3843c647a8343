// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

#include "../../emu/config.h"

#include <cstddef>
#include <cstdint>
#include <limits>
#include <type_traits>
#include <utility>

#define CUB_VERSION 300001
#define CUB_MAJOR_VERSION (CUB_VERSION / 100000)
#define CUB_MINOR_VERSION (CUB_VERSION / 100 % 1000)
#define CUB_SUBMINOR_VERSION (CUB_VERSION % 100)
#define CUB_PATCH_NUMBER 0
#define CUB_NS_QUALIFIER ::cub
#define CUB_NAMESPACE_BEGIN namespace cub {
#define CUB_NAMESPACE_END }
#define CUB_RUNTIME_FUNCTION

namespace cub {

struct NullType {
    using value_type = NullType;

    NullType() = default;
    template <typename T>
    explicit NullType(const T&)
    {
    }
    template <typename T>
    NullType& operator=(const T&)
    {
        return *this;
    }
    friend bool operator==(const NullType&, const NullType&) { return true; }
    friend bool operator!=(const NullType&, const NullType&) { return false; }
};

// Room for a T that runs no constructor, and so may be __shared__ or in a union.
template <typename T>
struct Uninitialized {
    WARPDESK_EMU_INLINE T& Alias() { return *reinterpret_cast<T*>(storage); }

    alignas(T) unsigned char storage[sizeof(T)];
};

template <typename KeyT, typename ValueT>
struct KeyValuePair {
    using Key = KeyT;
    using Value = ValueT;

    KeyValuePair() = default;
    WARPDESK_EMU_INLINE KeyValuePair(const Key& ownKey, const Value& ownValue)
        : key(ownKey)
        , value(ownValue)
    {
    }
    bool operator!=(const KeyValuePair& other) const { return value != other.value || key != other.key; }

    Key key;
    Value value;
};

template <typename T>
struct DoubleBuffer {
    DoubleBuffer() = default;
    DoubleBuffer(T* current, T* alternate)
        : d_buffers{current, alternate}
    {
    }
    T* Current() { return d_buffers[selector]; }
    T* Alternate() { return d_buffers[selector ^ 1]; }

    T* d_buffers[2]{};
    int selector = 0;
};

// A value that is read from device memory only when the algorithm runs.
template <typename T, typename Iterator = T*>
class FutureValue {
public:
    using value_type = T;
    using iterator_type = Iterator;

    explicit FutureValue(Iterator place)
        : m_place(place)
    {
    }
    operator T() const { return *m_place; }

private:
    Iterator m_place;
};

template <int N>
struct Log2 {
    static constexpr int VALUE = N <= 1 ? 0 : 32 - __builtin_clz(N - 1);
};

template <int N>
struct PowerOfTwo {
    static constexpr bool VALUE = (N & (N - 1)) == 0;
};

namespace detail {

using Index = long long;

template <typename T>
inline constexpr bool isNull = std::is_same_v<T, NullType>;

template <typename Iterator, typename = void>
struct IteratorValue {
    using Type = std::decay_t<decltype(std::declval<Iterator&>()[0])>;
};

template <typename Iterator>
struct IteratorValue<Iterator, std::void_t<typename Iterator::value_type>> {
    using Type = std::remove_cv_t<typename Iterator::value_type>;
};

template <typename Iterator>
using ValueOf = typename IteratorValue<Iterator>::Type;

// An output iterator need not have a type of value.
template <typename Iterator, typename Otherwise>
using ValueOr = std::conditional_t<std::is_void_v<ValueOf<Iterator>>, Otherwise, ValueOf<Iterator>>;

// The item itself, where the iterator gives a proxy for it.
template <typename Iterator>
WARPDESK_EMU_INLINE ValueOf<Iterator> itemAt(Iterator& items, Index index)
{
    return items[index];
}

template <typename Op, typename Input, typename Initial = Input>
using Accumulator = std::decay_t<std::invoke_result_t<Op&, Initial&, Input&>>;

template <typename Number>
WARPDESK_EMU_INLINE constexpr Number lesser(Number a, Number b)
{
    return b < a ? b : a;
}

template <typename Number>
WARPDESK_EMU_INLINE constexpr Number greater(Number a, Number b)
{
    return a < b ? b : a;
}

// Half and bfloat16, whose headers may not have been included.
template <typename T>
inline constexpr bool isSmallFloat = std::is_class_v<T> && sizeof(T) == 2 && std::is_convertible_v<T, float>;

template <typename T>
T largest()
{
    static_assert(std::numeric_limits<T>::is_specialized || isSmallFloat<T>, "this needs numeric_limits for the type");
    if constexpr (std::numeric_limits<T>::is_specialized)
        return std::numeric_limits<T>::max();
    else // only half overflows at 2^16
        return T(static_cast<float>(T(0x1p16F)) > 0x1p16F ? 0x1.ffcp15F : 0x1.fep127F);
}

template <typename T>
T lowest()
{
    if constexpr (std::numeric_limits<T>::is_specialized)
        return std::numeric_limits<T>::lowest();
    else
        return T(-static_cast<float>(largest<T>()));
}

} // namespace detail
} // namespace cub
