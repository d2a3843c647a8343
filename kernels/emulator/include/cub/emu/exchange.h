// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

#include "collective.h"

namespace cub {

enum WarpExchangeAlgorithm { WARP_EXCHANGE_SMEM, WARP_EXCHANGE_SHUFFLE };

namespace detail {

// Which of a tile's items each thread holds.
enum class Arrangement { Blocked, Striped, WarpStriped };

template <int count>
struct Positions {
    int ofItem[count];
};

template <Arrangement arrangement, int count>
WARPDESK_EMU_INLINE Positions<count> positionsOf(int rank, int threads, int warpStride = warpThreads)
{
    Positions<count> positions;
    for (int i = 0; i < count; ++i)
        positions.ofItem[i] = arrangement == Arrangement::Blocked ? rank * count + i
            : arrangement == Arrangement::Striped                 ? rank + i * threads
                                                  : (rank & -warpThreads) * count + rank % warpThreads + i * warpStride;
    return positions;
}

template <Arrangement arrangement, int count, typename Group>
WARPDESK_EMU_INLINE Positions<count> positionsIn(const Group& group)
{
    return positionsOf<arrangement, count>(group.rank, Group::threads, Group::warpStride);
}

// With time slicing there is room for one warp's items at a time.
template <typename T, typename Group, int count, bool isTimeSliced>
struct ExchangeRoom {
    static constexpr int size = (isTimeSliced ? Group::warpStride : Group::threads) * count;

    // Items whose position is negative, or not below `valid`, are neither read nor written.
    template <bool staysInWarp, typename Input, typename Output>
    WARPDESK_EMU_INLINE void move(const Group& group, const Input (&input)[count], const Positions<count>& from,
        Output (&output)[count], const Positions<count>& to, int valid = Group::threads * count)
    {
        Uninitialized<T[count]> arrived{}; // the output may be the input
        for (int first = 0; first < Group::threads * count; first += size) {
            const int end = lesser(first + size, valid);
            if constexpr (isTimeSliced)
                group.sync();
            for (int i = 0; i < count; ++i)
                if (from.ofItem[i] >= first && from.ofItem[i] < end)
                    items[from.ofItem[i] - first] = input[i];
            if constexpr (staysInWarp && !isTimeSliced)
                __syncwarp();
            else
                group.sync();
            for (int i = 0; i < count; ++i)
                if (to.ofItem[i] >= first && to.ofItem[i] < end)
                    arrived.Alias()[i] = items[to.ofItem[i] - first];
        }
        for (int i = 0; i < count; ++i)
            if (to.ofItem[i] < valid)
                output[i] = arrived.Alias()[i];
    }

    template <Arrangement from, Arrangement to, typename Input, typename Output>
    WARPDESK_EMU_INLINE void rearrange(
        const Group& group, const Input (&input)[count], Output (&output)[count], int valid = Group::threads * count)
    {
        move<from == Arrangement::WarpStriped || to == Arrangement::WarpStriped>(
            group, input, positionsIn<from, count>(group), output, positionsIn<to, count>(group), valid);
    }

    T items[size];
};

template <typename T, typename Group, int count, bool isTimeSliced>
class Exchange
    : public Collective<Exchange<T, Group, count, isTimeSliced>, Group, ExchangeRoom<T, Group, count, isTimeSliced>> {
public:
    using Exchange::Collective::Collective;

#define WARPDESK_EMU_REARRANGE(Name, from, to)                                                               \
    template <typename Output>                                                                               \
    WARPDESK_EMU_INLINE void Name(const T(&input)[count], Output(&output)[count])                            \
    {                                                                                                        \
        this->m_shared.template rearrange<Arrangement::from, Arrangement::to>(this->m_group, input, output); \
    }                                                                                                        \
    WARPDESK_EMU_INLINE void Name(T(&items)[count])                                                          \
    {                                                                                                        \
        Name(items, items);                                                                                  \
    }
    WARPDESK_EMU_REARRANGE(StripedToBlocked, Striped, Blocked)
    WARPDESK_EMU_REARRANGE(BlockedToStriped, Blocked, Striped)
    WARPDESK_EMU_REARRANGE(WarpStripedToBlocked, WarpStriped, Blocked)
    WARPDESK_EMU_REARRANGE(BlockedToWarpStriped, Blocked, WarpStriped)
#undef WARPDESK_EMU_REARRANGE

#define WARPDESK_EMU_SCATTER(Name, to, isValid)                                                          \
    template <typename Output, typename Offset>                                                          \
    WARPDESK_EMU_INLINE void Name(const T(&input)[count], Output(&output)[count], Offset(&ranks)[count]) \
    {                                                                                                    \
        bool flags[count];                                                                               \
        for (int i = 0; i < count; ++i)                                                                  \
            flags[i] = isValid;                                                                          \
        scatter<Arrangement::to>(input, output, ranks, flags);                                           \
    }                                                                                                    \
    template <typename Offset>                                                                           \
    WARPDESK_EMU_INLINE void Name(T(&items)[count], Offset(&ranks)[count])                               \
    {                                                                                                    \
        Name(items, items, ranks);                                                                       \
    }
    WARPDESK_EMU_SCATTER(ScatterToBlocked, Blocked, true)
    WARPDESK_EMU_SCATTER(ScatterToStriped, Striped, true)
    WARPDESK_EMU_SCATTER(ScatterToStripedGuarded, Striped, ranks[i] >= 0)
#undef WARPDESK_EMU_SCATTER

    template <typename Output, typename Offset, typename Flag>
    WARPDESK_EMU_INLINE void ScatterToStripedFlagged(
        const T (&input)[count], Output (&output)[count], Offset (&ranks)[count], Flag (&isValid)[count])
    {
        scatter<Arrangement::Striped>(input, output, ranks, isValid);
    }
    template <typename Offset, typename Flag>
    WARPDESK_EMU_INLINE void ScatterToStripedFlagged(T (&items)[count], Offset (&ranks)[count], Flag (&isValid)[count])
    {
        ScatterToStripedFlagged(items, items, ranks, isValid);
    }

private:
    template <Arrangement to, typename Output, typename Offset, typename Flag>
    WARPDESK_EMU_INLINE void scatter(
        const T (&input)[count], Output (&output)[count], Offset (&ranks)[count], Flag (&isValid)[count])
    {
        Positions<count> from;
        for (int i = 0; i < count; ++i) {
            from.ofItem[i] = isValid[i] ? static_cast<int>(ranks[i]) : -1;
            if (isValid[i] && (from.ofItem[i] < 0 || from.ofItem[i] >= Group::threads * count))
                warpdesk_emu::refuse("a scatter in CUB to a rank outside the tile");
        }
        this->m_shared.template move<false>(this->m_group, input, from, output, positionsIn<to, count>(this->m_group));
    }
};

} // namespace detail

template <typename T, int width, int count, bool isTimeSliced = false, int height = 1, int depth = 1>
class BlockExchange : public detail::Exchange<T, detail::Block<width, height, depth>, count, isTimeSliced> {
public:
    using BlockExchange::Exchange::Exchange;
};

template <typename T, int count, int threads = detail::warpThreads,
    WarpExchangeAlgorithm algorithm = WARP_EXCHANGE_SMEM>
class WarpExchange : public detail::Exchange<T, detail::LogicalWarp<threads>, count, false> {
    static_assert(algorithm == WARP_EXCHANGE_SMEM, "the CPU emulator does not support cub::WARP_EXCHANGE_SHUFFLE");

public:
    using WarpExchange::Exchange::Exchange;
};

} // namespace cub
