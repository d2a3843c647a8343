// SPDX-License-Identifier: MIT
#include "emu/radix_sort.h"

#include "runtime/in_runtime.h"

#include <array>
#include <cstdint>
#include <cstring>

namespace warpdesk_emu {
namespace {

constexpr std::size_t digitValues = 256;

// A number that is in the order wanted.
template <typename Bits>
Bits rankOf(const unsigned char* item, SortedItems kind)
{
    constexpr Bits sign = Bits{1} << (8 * sizeof(Bits) - 1);
    constexpr auto all = static_cast<Bits>(~Bits{0});
    Bits bits = 0;
    std::memcpy(&bits, item, sizeof bits);
    if (kind.key == SortedItems::Key::Signed)
        bits ^= sign;
    else if (kind.key == SortedItems::Key::Floating)
        bits = bits > sign ? bits ^ all : bits | sign;
    return kind.descends ? bits ^ all : bits;
}

// `knownBytes` is an item's size, so that it is copied without a call, or else 0.
template <typename Bits, std::size_t knownBytes>
void sortItems(unsigned char* items, unsigned char* spare, std::size_t count, SortedItems kind)
{
    const std::size_t bytes = knownBytes > 0 ? knownBytes : kind.itemBytes;
    std::array<std::array<std::size_t, digitValues>, sizeof(Bits)> places{};
    for (std::size_t i = 0; i < count; ++i) {
        const std::uint64_t rank = rankOf<Bits>(items + i * bytes, kind);
        for (std::size_t digit = 0; digit < sizeof(Bits); ++digit)
            ++places[digit][(rank >> 8 * digit) % digitValues];
    }
    unsigned char* from = items;
    unsigned char* to = spare;
    for (std::size_t digit = 0; digit < sizeof(Bits); ++digit) {
        const auto digitOf = [&](std::size_t i) {
            return (std::uint64_t{rankOf<Bits>(from + i * bytes, kind)} >> 8 * digit) % digitValues;
        };
        if (places[digit][digitOf(0)] == count)
            continue;
        std::size_t before = 0;
        for (std::size_t& place : places[digit])
            before += std::exchange(place, before);
        for (std::size_t i = 0; i < count; ++i)
            std::memcpy(to + places[digit][digitOf(i)]++ * bytes, from + i * bytes, bytes);
        std::swap(from, to);
    }
    if (from != items)
        std::memcpy(items, from, count * bytes);
}

template <typename Bits>
void sortByKey(void* items, void* spare, std::size_t count, SortedItems kind)
{
    const auto sort = kind.itemBytes == sizeof(Bits) ? sortItems<Bits, sizeof(Bits)>
        : kind.itemBytes == 2 * sizeof(Bits)         ? sortItems<Bits, 2 * sizeof(Bits)>
                                                     : sortItems<Bits, 0>;
    sort(static_cast<unsigned char*>(items), static_cast<unsigned char*>(spare), count, kind);
}

} // namespace

void radixSort(void* items, void* spare, size_t count, SortedItems kind)
{
    const InRuntime inRuntime;
    const auto sort = kind.keyBytes == 1 ? sortByKey<std::uint8_t>
        : kind.keyBytes == 2             ? sortByKey<std::uint16_t>
        : kind.keyBytes == 4             ? sortByKey<std::uint32_t>
                                         : sortByKey<std::uint64_t>;
    if (count > 1)
        sort(items, spare, count, kind);
}

} // namespace warpdesk_emu
