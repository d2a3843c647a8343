// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

#include "device_call.h"
#include "ordering.h"

namespace cub {
namespace detail {

// With NullType there are no values.
template <typename Key, typename Value>
struct Arrays {
    Key* keys;
    Value* values;

    operator Arrays<const Key, const Value>() const { return {keys, values}; }
};

// Sorts by a byte at a time, from the lowest.
template <typename Key, typename Value>
class RadixSort {
public:
    using Input = Arrays<const Key, const Value>;
    using Output = Arrays<Key, Value>;

    RadixSort(Call call, Index count, RadixOrder<Key> order)
        : m_call(call)
        , m_tiles(count, 16384, 128)
        , m_order(order)
        , m_places(m_call.take<Index>(m_tiles.room * digits))
    {
    }

    Status sort(Input input, Output output) { return sortWithSpare(input, output, takeSpare(m_tiles.items)); }

    // A GPU sorts a few items into the other buffer, and more in passes from each buffer to the other.
    Status sort(DoubleBuffer<Key>& keys, DoubleBuffer<Value>& values)
    {
        constexpr Index few = 256 * greater<Index>(19 * 4 / greater<Index>(greater(sizeof(Key), sizeof(Value)), 4), 1);
        const Output spare = takeSpare(lesser(m_tiles.items, few));
        const Output current{keys.Current(), values.Current()};
        const Output other{keys.Alternate(), values.Alternate()};
        if (!m_call.begin() || m_tiles.items == 0 || m_order.bits == 0)
            return m_call.status();
        const bool flips = m_tiles.items <= few || passes() % 2 == 1;
        runPasses(passes(), current, flips ? other : current, m_tiles.items <= few ? spare : flips ? current : other);
        keys.selector ^= flips ? 1 : 0;
        values.selector ^= flips ? 1 : 0;
        return m_call.status();
    }

private:
    static constexpr int digits = 256;

    int passes() const { return greater((m_order.bits + 7) / 8, 1); }
    Output takeSpare(Index count) { return {m_call.take<Key>(count), m_call.take<Value>(count)}; }

    Status sortWithSpare(Input input, Output output, Output spare)
    {
        // The first pass must not write over what it reads. An extra one finds only zeros, and so changes nothing.
        const bool isInPlace = input.keys == output.keys || (!isNull<Value> && input.values == output.values);
        if (m_call.begin() && m_tiles.items > 0)
            runPasses(passes() + (isInPlace ? passes() % 2 : 0), input, output, spare);
        return m_call.status();
    }

    void runPasses(int count, Input from, Output output, Output spare)
    {
        for (int pass = 0; pass < count; ++pass) {
            const Output to = (count - pass) % 2 == 1 ? output : spare;
            runPass(from, to, 8 * pass);
            from = to;
        }
    }

    void runPass(Input from, Output to, int shift)
    {
        const Tiles tiles = m_tiles;
        const RadixOrder<Key> order = m_order;
        Index* const places = m_places;
        m_call.run(0, tiles.count, [=](Index tile) {
            Index counts[digits] = {};
            for (Index i = tiles.begin(tile), end = tiles.end(tile); i < end; ++i)
                ++counts[(order.rankOf(from.keys[i]) >> shift) % digits];
            for (int digit = 0; digit < digits; ++digit)
                places[digit * tiles.count + tile] = counts[digit];
        });
        m_call.run(0, 1, [=](Index) {
            for (Index i = 0, total = 0; i < digits * tiles.count; ++i)
                total += std::exchange(places[i], total);
        });
        m_call.run(0, tiles.count, [=](Index tile) {
            Index next[digits];
            for (int digit = 0; digit < digits; ++digit)
                next[digit] = places[digit * tiles.count + tile];
            for (Index i = tiles.begin(tile), end = tiles.end(tile); i < end; ++i) {
                const Key key = from.keys[i];
                const Index place = next[(order.rankOf(key) >> shift) % digits]++;
                to.keys[place] = key;
                if constexpr (!isNull<Value>)
                    to.values[place] = from.values[i];
            }
        });
    }

    Call m_call;
    Tiles m_tiles;
    RadixOrder<Key> m_order;
    Index* m_places; // by digit and then by tile
};

} // namespace detail

struct DeviceRadixSort {
#define WARPDESK_EMU_SORTS(Keys, Pairs, isDescending)                                                                  \
    template <typename Key, typename Value, typename Count>                                                            \
    static detail::Status Pairs(void* storage, size_t& bytes, const Key* keys, Key* keysOut, const Value* values,      \
        Value* valuesOut, Count count, int beginBit = 0, int endBit = 8 * sizeof(Key), cudaStream_t stream = nullptr)  \
    {                                                                                                                  \
        return detail::RadixSort<Key, Value>({storage, bytes, stream}, count, {isDescending, beginBit, endBit})        \
            .sort({keys, values}, detail::Arrays<Key, Value>{keysOut, valuesOut});                                     \
    }                                                                                                                  \
    template <typename Key, typename Value, typename Count>                                                            \
    static detail::Status Pairs(void* storage, size_t& bytes, DoubleBuffer<Key>& keys, DoubleBuffer<Value>& values,    \
        Count count, int beginBit = 0, int endBit = 8 * sizeof(Key), cudaStream_t stream = nullptr)                    \
    {                                                                                                                  \
        return detail::RadixSort<Key, Value>({storage, bytes, stream}, count, {isDescending, beginBit, endBit})        \
            .sort(keys, values);                                                                                       \
    }                                                                                                                  \
    template <typename Key, typename Count>                                                                            \
    static detail::Status Keys(void* storage, size_t& bytes, const Key* keys, Key* keysOut, Count count,               \
        int beginBit = 0, int endBit = 8 * sizeof(Key), cudaStream_t stream = nullptr)                                 \
    {                                                                                                                  \
        return Pairs<Key, NullType>(storage, bytes, keys, keysOut, nullptr, nullptr, count, beginBit, endBit, stream); \
    }                                                                                                                  \
    template <typename Key, typename Count>                                                                            \
    static detail::Status Keys(void* storage, size_t& bytes, DoubleBuffer<Key>& keys, Count count, int beginBit = 0,   \
        int endBit = 8 * sizeof(Key), cudaStream_t stream = nullptr)                                                   \
    {                                                                                                                  \
        DoubleBuffer<NullType> none;                                                                                   \
        return Pairs(storage, bytes, keys, none, count, beginBit, endBit, stream);                                     \
    }                                                                                                                  \
    WARPDESK_EMU_DECOMPOSED(Keys, const Key*)                                                                          \
    WARPDESK_EMU_DECOMPOSED(Pairs, const Key*)                                                                         \
    WARPDESK_EMU_DECOMPOSED(Keys, DoubleBuffer<Key>&)                                                                  \
    WARPDESK_EMU_DECOMPOSED(Pairs, DoubleBuffer<Key>&)
// Only a key that is no number needs a decomposer, and RadixOrder refuses it.
#define WARPDESK_EMU_DECOMPOSED(Name, Input)                                                         \
    template <typename Key, typename... Rest, typename = std::enable_if_t<!detail::isRadixKey<Key>>> \
    static detail::Status Name(void*, size_t&, Input, Rest...)                                       \
    {                                                                                                \
        static_assert(detail::RadixOrder<Key>::width > 0);                                           \
        return cudaErrorNotSupported;                                                                \
    }
    WARPDESK_EMU_SORTS(SortKeys, SortPairs, false)
    WARPDESK_EMU_SORTS(SortKeysDescending, SortPairsDescending, true)
#undef WARPDESK_EMU_SORTS
#undef WARPDESK_EMU_DECOMPOSED
};

} // namespace cub
