// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

#include "types.h"

// What the sorts of a warp, a block and the device have in common.
namespace cub::detail {

template <typename Key>
inline constexpr bool isRadixKey = std::is_arithmetic_v<Key> || isSmallFloat<Key>;

// Orders keys as a radix sort does: by a range of their bits, once those are made to order as unsigned numbers.
template <typename Key>
struct RadixOrder {
    static_assert(isRadixKey<Key>, "the CPU emulator does not support CUB's radix sorts of keys that are not numbers");
    using Bits = std::conditional_t<sizeof(Key) == 1, std::uint8_t,
        std::conditional_t<sizeof(Key) == 2, std::uint16_t,
            std::conditional_t<sizeof(Key) == 4, std::uint32_t,
                std::conditional_t<sizeof(Key) == 8, std::uint64_t, unsigned __int128>>>>;
    static constexpr int width = 8 * sizeof(Key);

    WARPDESK_EMU_INLINE RadixOrder(bool isDescending, int beginBit = 0, int endBit = width)
        : bits(greater(lesser(endBit, width) - beginBit, 0))
        , m_shift(bits > 0 ? beginBit : 0)
        , m_mask(bits > 0 ? Bits(~Bits(0)) >> (width - bits) : 0)
        , m_flip(isDescending ? m_mask : 0)
    {
    }

    WARPDESK_EMU_INLINE Bits rankOf(Key key) const
    {
        constexpr Bits sign = Bits(1) << (width - 1);
        Bits rank;
        __builtin_memcpy(&rank, static_cast<void*>(&key), sizeof rank);
        if constexpr (!std::is_integral_v<Key>) // the two zeros are equal
            rank = rank > sign ? ~rank : rank | sign;
        else if constexpr (std::is_signed_v<Key>)
            rank ^= sign;
        return (rank >> m_shift & m_mask) ^ m_flip;
    }
    WARPDESK_EMU_INLINE bool operator()(const Key& a, const Key& b) const { return rankOf(a) < rankOf(b); }

    int bits;

private:
    int m_shift;
    Bits m_mask;
    Bits m_flip;
};

// Steps through the stable merge of two sorted runs, from any place in it.
template <typename First, typename Second, typename Compare>
class Merger {
public:
    WARPDESK_EMU_INLINE Merger(
        First first, Index firstCount, Second second, Index secondCount, Compare& compare, Index start)
        : m_first(first)
        , m_second(second)
        , m_firstCount(firstCount)
        , m_secondCount(secondCount)
        , m_compare(compare)
        , m_inFirst(greater<Index>(start - secondCount, 0))
    {
        for (Index most = lesser(start, firstCount); m_inFirst < most;) {
            const Index middle = (m_inFirst + most) / 2;
            if (secondLeads(middle, start - 1 - middle))
                most = middle;
            else
                m_inFirst = middle + 1;
        }
        m_inSecond = start - m_inFirst;
    }

    // The next item's index, as if the second run followed the first.
    WARPDESK_EMU_INLINE Index next()
    {
        const bool isSecond
            = m_inSecond < m_secondCount && (m_inFirst == m_firstCount || secondLeads(m_inFirst, m_inSecond));
        return isSecond ? m_firstCount + m_inSecond++ : m_inFirst++;
    }

private:
    WARPDESK_EMU_INLINE bool secondLeads(Index inFirst, Index inSecond)
    {
        auto a = itemAt(m_first, inFirst);
        auto b = itemAt(m_second, inSecond);
        return m_compare(b, a);
    }

    First m_first;
    Second m_second;
    Index m_firstCount;
    Index m_secondCount;
    Compare& m_compare;
    Index m_inFirst;
    Index m_inSecond = 0;
};

} // namespace cub::detail
