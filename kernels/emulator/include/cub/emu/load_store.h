// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

#include "exchange.h"

namespace cub {

enum BlockLoadAlgorithm {
    BLOCK_LOAD_DIRECT,
    BLOCK_LOAD_STRIPED,
    BLOCK_LOAD_VECTORIZE,
    BLOCK_LOAD_TRANSPOSE,
    BLOCK_LOAD_WARP_TRANSPOSE,
    BLOCK_LOAD_WARP_TRANSPOSE_TIMESLICED
};
enum BlockStoreAlgorithm {
    BLOCK_STORE_DIRECT,
    BLOCK_STORE_STRIPED,
    BLOCK_STORE_VECTORIZE,
    BLOCK_STORE_TRANSPOSE,
    BLOCK_STORE_WARP_TRANSPOSE,
    BLOCK_STORE_WARP_TRANSPOSE_TIMESLICED
};
enum WarpLoadAlgorithm { WARP_LOAD_DIRECT, WARP_LOAD_STRIPED, WARP_LOAD_VECTORIZE, WARP_LOAD_TRANSPOSE };
enum WarpStoreAlgorithm { WARP_STORE_DIRECT, WARP_STORE_STRIPED, WARP_STORE_VECTORIZE, WARP_STORE_TRANSPOSE };

namespace detail {

inline constexpr int allItems = std::numeric_limits<int>::max();

template <typename Iterator, typename T, int count>
WARPDESK_EMU_INLINE void load(const Positions<count>& positions, Iterator& tile, T (&items)[count], int valid)
{
    for (int i = 0; i < count; ++i)
        if (positions.ofItem[i] < valid)
            items[i] = itemAt(tile, positions.ofItem[i]);
}

template <typename Iterator, typename T, int count>
WARPDESK_EMU_INLINE void store(const Positions<count>& positions, Iterator& tile, T (&items)[count], int valid)
{
    for (int i = 0; i < count; ++i)
        if (positions.ofItem[i] < valid)
            tile[positions.ofItem[i]] = items[i];
}

template <typename T, int count, typename Value>
WARPDESK_EMU_INLINE void fill(T (&items)[count], const Value& value)
{
    for (T& item : items)
        item = value;
}

// The four enumerations above number their algorithms alike.
template <typename T, typename Group, int count, int algorithm>
struct Transfer {
    static constexpr bool transposes = algorithm >= BLOCK_LOAD_TRANSPOSE;
    static constexpr Arrangement inMemory = algorithm >= BLOCK_LOAD_WARP_TRANSPOSE ? Arrangement::WarpStriped
        : transposes || algorithm == BLOCK_LOAD_STRIPED                            ? Arrangement::Striped
                                                                                   : Arrangement::Blocked;
    static_assert(inMemory != Arrangement::WarpStriped || Group::threads % warpThreads == 0,
        "a warp transpose needs a block of whole warps");

    using Room = std::conditional_t<transposes,
        ExchangeRoom<T, Group, count, algorithm == BLOCK_LOAD_WARP_TRANSPOSE_TIMESLICED>, char>;
};

template <typename T, typename Group, int count, int algorithm, typename How = Transfer<T, Group, count, algorithm>>
class Loader : public Collective<Loader<T, Group, count, algorithm>, Group, typename How::Room> {
public:
    using Loader::Collective::Collective;

    template <typename Iterator>
    WARPDESK_EMU_INLINE void Load(Iterator tile, T (&items)[count], int valid = allItems)
    {
        const Positions<count> positions = positionsIn<How::inMemory, count>(this->m_group);
        if constexpr (How::transposes) {
            Uninitialized<T[count]> loaded{};
            load(positions, tile, loaded.Alias(), valid);
            this->m_shared.template rearrange<How::inMemory, Arrangement::Blocked>(
                this->m_group, loaded.Alias(), items, valid);
        } else {
            load(positions, tile, items, valid);
        }
    }
    template <typename Iterator, typename Value>
    WARPDESK_EMU_INLINE void Load(Iterator tile, T (&items)[count], int valid, Value otherwise)
    {
        fill(items, otherwise);
        Load(tile, items, valid);
    }
};

// As on a GPU, a transpose leaves the thread's items rearranged.
template <typename T, typename Group, int count, int algorithm, bool syncsIfPartial,
    typename How = Transfer<T, Group, count, algorithm>>
class Storer : public Collective<Storer<T, Group, count, algorithm, syncsIfPartial>, Group, typename How::Room> {
public:
    using Storer::Collective::Collective;

    template <typename Iterator>
    WARPDESK_EMU_INLINE void Store(Iterator tile, T (&items)[count], int valid = allItems)
    {
        if constexpr (How::transposes) {
            this->m_shared.template rearrange<Arrangement::Blocked, How::inMemory>(this->m_group, items, items, valid);
            if (syncsIfPartial && valid != allItems)
                this->m_group.sync();
        }
        store(positionsIn<How::inMemory, count>(this->m_group), tile, items, valid);
    }
};

} // namespace detail

#define WARPDESK_EMU_DIRECT(Name, threads, ...)                                                                        \
    template <__VA_ARGS__ typename T, int count, typename Iterator>                                                    \
    WARPDESK_EMU_INLINE void LoadDirect##Name(int rank, Iterator tile, T(&items)[count], int valid = detail::allItems) \
    {                                                                                                                  \
        detail::load(detail::positionsOf<detail::Arrangement::Name, count>(rank, threads), tile, items, valid);        \
    }                                                                                                                  \
    template <__VA_ARGS__ typename T, typename Value, int count, typename Iterator>                                    \
    WARPDESK_EMU_INLINE void LoadDirect##Name(int rank, Iterator tile, T(&items)[count], int valid, Value otherwise)   \
    {                                                                                                                  \
        detail::fill(items, otherwise);                                                                                \
        detail::load(detail::positionsOf<detail::Arrangement::Name, count>(rank, threads), tile, items, valid);        \
    }                                                                                                                  \
    template <__VA_ARGS__ typename T, int count, typename Iterator>                                                    \
    WARPDESK_EMU_INLINE void StoreDirect##Name(                                                                        \
        int rank, Iterator tile, T(&items)[count], int valid = detail::allItems)                                       \
    {                                                                                                                  \
        detail::store(detail::positionsOf<detail::Arrangement::Name, count>(rank, threads), tile, items, valid);       \
    }
WARPDESK_EMU_DIRECT(Blocked, 0, )
WARPDESK_EMU_DIRECT(Striped, threads, int threads, )
WARPDESK_EMU_DIRECT(WarpStriped, 0, )
#undef WARPDESK_EMU_DIRECT

template <typename T, int count>
WARPDESK_EMU_INLINE void LoadDirectBlockedVectorized(int rank, const T* tile, T (&items)[count])
{
    LoadDirectBlocked(rank, tile, items);
}

template <typename T, int count>
WARPDESK_EMU_INLINE void StoreDirectBlockedVectorized(int rank, T* tile, T (&items)[count])
{
    StoreDirectBlocked(rank, tile, items);
}

template <typename T, int width, int count, BlockLoadAlgorithm algorithm = BLOCK_LOAD_DIRECT, int height = 1,
    int depth = 1>
class BlockLoad : public detail::Loader<T, detail::Block<width, height, depth>, count, algorithm> {
public:
    using BlockLoad::Loader::Loader;
};

template <typename T, int width, int count, BlockStoreAlgorithm algorithm = BLOCK_STORE_DIRECT, int height = 1,
    int depth = 1>
class BlockStore : public detail::Storer<T, detail::Block<width, height, depth>, count, algorithm, true> {
public:
    using BlockStore::Storer::Storer;
};

template <typename T, int count, WarpLoadAlgorithm algorithm = WARP_LOAD_DIRECT, int threads = detail::warpThreads>
class WarpLoad : public detail::Loader<T, detail::LogicalWarp<threads>, count, algorithm> {
public:
    using WarpLoad::Loader::Loader;
};

template <typename T, int count, WarpStoreAlgorithm algorithm = WARP_STORE_DIRECT, int threads = detail::warpThreads>
class WarpStore : public detail::Storer<T, detail::LogicalWarp<threads>, count, algorithm, false> {
public:
    using WarpStore::Storer::Storer;
};

} // namespace cub
