// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

#include "thread.h"

#include <iterator>

namespace cub {
namespace detail {

// A random-access iterator whose items are Derived::at(index).
template <typename Derived, typename Value, typename Offset>
class IndexIterator {
public:
    using self_type = Derived;
    using value_type = Value;
    using difference_type = Offset;
    using pointer = Value*;
    using reference = Value;
    using iterator_category = std::random_access_iterator_tag;

    WARPDESK_EMU_INLINE auto operator[](Index distance) const { return self().at(m_index + distance); }
    WARPDESK_EMU_INLINE auto operator*() const { return self().at(m_index); }
    Derived& operator+=(Index distance)
    {
        m_index += distance;
        return static_cast<Derived&>(*this);
    }
    Derived& operator-=(Index distance) { return *this += -distance; }
    Derived& operator++() { return *this += 1; }
    Derived& operator--() { return *this -= 1; }
    Derived operator++(int) { return ++*this - 1; }
    Derived operator--(int) { return --*this + 1; }
    Derived operator+(Index distance) const { return Derived(self()) += distance; }
    Derived operator-(Index distance) const { return Derived(self()) -= distance; }
    friend Offset operator-(const Derived& a, const Derived& b) { return a.distanceFrom(b) + (a.m_index - b.m_index); }
    friend bool operator==(const Derived& a, const Derived& b) { return a - b == 0; }
    friend bool operator!=(const Derived& a, const Derived& b) { return a - b != 0; }
    friend bool operator<(const Derived& a, const Derived& b) { return a - b < 0; }

    // Between the places where the two began.
    Index distanceFrom(const Derived&) const { return 0; }

private:
    WARPDESK_EMU_INLINE const Derived& self() const { return static_cast<const Derived&>(*this); }

    Index m_index = 0;
};

} // namespace detail

template <typename Iterator, typename Offset = std::ptrdiff_t, typename Value = detail::ValueOf<Iterator>>
class ArgIndexInputIterator : public detail::IndexIterator<ArgIndexInputIterator<Iterator, Offset, Value>,
                                  KeyValuePair<Offset, Value>, Offset> {
public:
    ArgIndexInputIterator(Iterator items, Offset first = 0)
        : m_items(items)
    {
        *this += first;
    }
    KeyValuePair<Offset, Value> at(detail::Index index) const
    {
        return KeyValuePair<Offset, Value>(index, m_items[index]);
    }

private:
    Iterator m_items;
};

template <CacheLoadModifier modifier, typename Value, typename Offset = std::ptrdiff_t>
struct CacheModifiedInputIterator
    : detail::IndexIterator<CacheModifiedInputIterator<modifier, Value, Offset>, std::remove_cv_t<Value>, Offset> {
    CacheModifiedInputIterator(const Value* items)
        : m_items(items)
    {
    }
    WARPDESK_EMU_INLINE Value at(detail::Index index) const { return ThreadLoad<modifier>(m_items + index); }
    detail::Index distanceFrom(const CacheModifiedInputIterator& other) const { return m_items - other.m_items; }

private:
    const Value* m_items;
};

template <CacheStoreModifier modifier, typename Value, typename Offset = std::ptrdiff_t>
struct CacheModifiedOutputIterator
    : detail::IndexIterator<CacheModifiedOutputIterator<modifier, Value, Offset>, void, Offset> {
    struct Reference {
        WARPDESK_EMU_INLINE void operator=(Value value) const { ThreadStore<modifier>(place, value); }

        Value* place;
    };

    CacheModifiedOutputIterator(Value* items)
        : m_items(items)
    {
    }
    Reference at(detail::Index index) const { return {m_items + index}; }
    detail::Index distanceFrom(const CacheModifiedOutputIterator& other) const { return m_items - other.m_items; }

private:
    Value* m_items;
};

} // namespace cub
