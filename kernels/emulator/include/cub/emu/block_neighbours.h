// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

#include "collective.h"

// The algorithms in which each item of a blocked tile meets the one before or after it.
namespace cub {
namespace detail {

template <typename T, typename Group>
struct Edges {
    T first[Group::threads];
    T last[Group::threads];
};

// A copy of a thread's items, with room at each end for a neighbour's.
template <typename T, int count>
struct Window {
    WARPDESK_EMU_INLINE T& operator[](int index) { return items[index + 1]; }

    T items[count + 2];
    bool hasBefore;
    bool hasAfter;
};

template <typename Algorithm, typename T, typename Group>
class Neighbours : public Collective<Algorithm, Group, Edges<T, Group>> {
public:
    using Neighbours::Collective::Collective;

protected:
    // The pointers are to the items on either side of the tile, if there are any.
    template <bool looksBack, bool looksOn, int count>
    WARPDESK_EMU_INLINE Window<T, count> windowOn(const T (&input)[count], const T* beforeTile, const T* afterTile)
    {
        const int rank = this->m_group.rank;
        Window<T, count> window;
        for (int i = 0; i < count; ++i)
            window[i] = input[i];
        if constexpr (looksBack)
            this->m_shared.last[rank] = input[count - 1];
        if constexpr (looksOn)
            this->m_shared.first[rank] = input[0];
        __syncthreads();
        const T* before = rank > 0 ? this->m_shared.last + rank - 1 : beforeTile;
        const T* after = rank < Group::threads - 1 ? this->m_shared.first + rank + 1 : afterTile;
        window.hasBefore = looksBack && before != nullptr;
        window.hasAfter = looksOn && after != nullptr;
        if (window.hasBefore)
            window[-1] = *before;
        if (window.hasAfter)
            window[count] = *after;
        return window;
    }
};

} // namespace detail

template <typename T, int width, int height = 1, int depth = 1>
class BlockDiscontinuity
    : public detail::Neighbours<BlockDiscontinuity<T, width, height, depth>, T, detail::Block<width, height, depth>> {
public:
    using BlockDiscontinuity::Neighbours::Neighbours;

    template <int count, typename Flag, typename Op>
    WARPDESK_EMU_INLINE void FlagHeads(Flag (&heads)[count], T (&input)[count], Op op)
    {
        flag<true, false>(heads, nullptr, heads, nullptr, input, op);
    }
    template <int count, typename Flag, typename Op>
    WARPDESK_EMU_INLINE void FlagHeads(Flag (&heads)[count], T (&input)[count], Op op, T before)
    {
        flag<true, false>(heads, &before, heads, nullptr, input, op);
    }
    template <int count, typename Flag, typename Op>
    WARPDESK_EMU_INLINE void FlagTails(Flag (&tails)[count], T (&input)[count], Op op)
    {
        flag<false, true>(tails, nullptr, tails, nullptr, input, op);
    }
    template <int count, typename Flag, typename Op>
    WARPDESK_EMU_INLINE void FlagTails(Flag (&tails)[count], T (&input)[count], Op op, T after)
    {
        flag<false, true>(tails, nullptr, tails, &after, input, op);
    }
    template <int count, typename Flag, typename Op>
    WARPDESK_EMU_INLINE void FlagHeadsAndTails(Flag (&heads)[count], Flag (&tails)[count], T (&input)[count], Op op)
    {
        flag<true, true>(heads, nullptr, tails, nullptr, input, op);
    }
    template <int count, typename Flag, typename Op>
    WARPDESK_EMU_INLINE void FlagHeadsAndTails(
        Flag (&heads)[count], Flag (&tails)[count], T after, T (&input)[count], Op op)
    {
        flag<true, true>(heads, nullptr, tails, &after, input, op);
    }
    template <int count, typename Flag, typename Op>
    WARPDESK_EMU_INLINE void FlagHeadsAndTails(
        Flag (&heads)[count], T before, Flag (&tails)[count], T (&input)[count], Op op)
    {
        flag<true, true>(heads, &before, tails, nullptr, input, op);
    }
    template <int count, typename Flag, typename Op>
    WARPDESK_EMU_INLINE void FlagHeadsAndTails(
        Flag (&heads)[count], T before, Flag (&tails)[count], T after, T (&input)[count], Op op)
    {
        flag<true, true>(heads, &before, tails, &after, input, op);
    }

private:
    // The operator may also take the index of its second item.
    template <typename Op>
    static WARPDESK_EMU_INLINE bool differ(Op& op, const T& a, const T& b, int index)
    {
        if constexpr (std::is_invocable_v<Op&, const T&, const T&, int>)
            return op(a, b, index);
        else
            return op(a, b);
    }

    template <bool flagsHeads, bool flagsTails, int count, typename Flag, typename Op>
    WARPDESK_EMU_INLINE void flag(
        Flag (&heads)[count], const T* before, Flag (&tails)[count], const T* after, T (&input)[count], Op& op)
    {
        auto items = this->template windowOn<flagsHeads, flagsTails>(input, before, after);
        const int first = this->m_group.rank * count;
        for (int i = 0; i < count; ++i) {
            if constexpr (flagsHeads)
                heads[i] = (i == 0 && !items.hasBefore) || differ(op, items[i - 1], items[i], first + i);
            if constexpr (flagsTails)
                tails[i] = (i == count - 1 && !items.hasAfter) || differ(op, items[i], items[i + 1], first + i + 1);
        }
    }
};

// An item that has no neighbour, or is not valid, is copied.
template <typename T, int width, int height = 1, int depth = 1>
class BlockAdjacentDifference : public detail::Neighbours<BlockAdjacentDifference<T, width, height, depth>, T,
                                    detail::Block<width, height, depth>> {
    static constexpr int all = std::numeric_limits<int>::max();

public:
    using BlockAdjacentDifference::Neighbours::Neighbours;

    template <int count, typename Output, typename Op>
    WARPDESK_EMU_INLINE void SubtractLeft(T (&input)[count], Output (&output)[count], Op op)
    {
        subtract<-1>(input, output, op, all, nullptr);
    }
    template <int count, typename Output, typename Op>
    WARPDESK_EMU_INLINE void SubtractLeft(T (&input)[count], Output (&output)[count], Op op, T before)
    {
        subtract<-1>(input, output, op, all, &before);
    }
    template <int count, typename Output, typename Op>
    WARPDESK_EMU_INLINE void SubtractLeftPartialTile(T (&input)[count], Output (&output)[count], Op op, int valid)
    {
        subtract<-1>(input, output, op, valid, nullptr);
    }
    template <int count, typename Output, typename Op>
    WARPDESK_EMU_INLINE void SubtractLeftPartialTile(
        T (&input)[count], Output (&output)[count], Op op, int valid, T before)
    {
        subtract<-1>(input, output, op, valid, &before);
    }
    template <int count, typename Output, typename Op>
    WARPDESK_EMU_INLINE void SubtractRight(T (&input)[count], Output (&output)[count], Op op)
    {
        subtract<1>(input, output, op, all, nullptr);
    }
    template <int count, typename Output, typename Op>
    WARPDESK_EMU_INLINE void SubtractRight(T (&input)[count], Output (&output)[count], Op op, T after)
    {
        subtract<1>(input, output, op, all, &after);
    }
    template <int count, typename Output, typename Op>
    WARPDESK_EMU_INLINE void SubtractRightPartialTile(T (&input)[count], Output (&output)[count], Op op, int valid)
    {
        subtract<1>(input, output, op, valid - 1, nullptr);
    }

private:
    template <int step, int count, typename Output, typename Op>
    WARPDESK_EMU_INLINE void subtract(T (&input)[count], Output (&output)[count], Op& op, int end, const T* outside)
    {
        auto items = this->template windowOn<step == -1, step == 1>(input, outside, outside);
        for (int i = 0; i < count; ++i) {
            const bool hasNeighbour = step < 0 ? i > 0 || items.hasBefore : i < count - 1 || items.hasAfter;
            if (hasNeighbour && this->m_group.rank * count + i < end)
                output[i] = op(items[i], items[i + step]);
            else
                output[i] = items[i];
        }
    }
};

// An output that has no source is left as it was.
template <typename T, int width, int height = 1, int depth = 1>
class BlockShuffle : public detail::Collective<BlockShuffle<T, width, height, depth>,
                         detail::Block<width, height, depth>, T[width * height * depth]> {
    static constexpr int threads = width * height * depth;

public:
    using BlockShuffle::Collective::Collective;

    WARPDESK_EMU_INLINE void Offset(T input, T& output, int distance = 1)
    {
        this->m_shared[this->m_group.rank] = input;
        __syncthreads();
        if (const int source = this->m_group.rank + distance; source >= 0 && source < threads)
            output = this->m_shared[source];
    }
    WARPDESK_EMU_INLINE void Rotate(T input, T& output, unsigned distance = 1)
    {
        Offset(input, output, static_cast<int>((this->m_group.rank + distance) % threads) - this->m_group.rank);
    }

    template <int count>
    WARPDESK_EMU_INLINE void Up(T (&input)[count], T (&output)[count])
    {
        const T last = input[count - 1];
        for (int i = count - 1; i > 0; --i)
            output[i] = input[i - 1];
        Offset(last, output[0], -1);
    }
    template <int count>
    WARPDESK_EMU_INLINE void Up(T (&input)[count], T (&output)[count], T& lastOfTile)
    {
        Up(input, output);
        lastOfTile = this->m_shared[threads - 1];
    }
    template <int count>
    WARPDESK_EMU_INLINE void Down(T (&input)[count], T (&output)[count])
    {
        const T first = input[0];
        for (int i = 0; i < count - 1; ++i)
            output[i] = input[i + 1];
        Offset(first, output[count - 1], 1);
    }
    template <int count>
    WARPDESK_EMU_INLINE void Down(T (&input)[count], T (&output)[count], T& firstOfTile)
    {
        Down(input, output);
        firstOfTile = this->m_shared[0];
    }
};

} // namespace cub
