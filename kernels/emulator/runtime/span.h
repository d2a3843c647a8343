// SPDX-License-Identifier: MIT
#pragma once

#include <cstddef>
#include <cstdint>

namespace warpdesk_emu {

using Address = std::uintptr_t;

[[nodiscard]] inline Address addressOf(const volatile void* pointer)
{
    return reinterpret_cast<Address>(pointer);
}

template <typename T = unsigned char>
[[nodiscard]] T* pointerTo(Address address)
{
    return reinterpret_cast<T*>(address); // NOLINT(performance-no-int-to-ptr): the emulator hands out addresses
}

[[nodiscard]] constexpr std::size_t roundUp(std::size_t value, std::size_t unit)
{
    return (value + unit - 1) / unit * unit;
}

struct Span {
    Address begin = 0;
    std::size_t bytes = 0;

    [[nodiscard]] Address end() const { return begin + bytes; }
    [[nodiscard]] bool contains(Address address) const { return address - begin < bytes; }
    [[nodiscard]] bool contains(Span inner) const
    {
        return contains(inner.begin) && inner.bytes <= end() - inner.begin;
    }
    [[nodiscard]] bool overlaps(Span other) const { return contains(other.begin) || other.contains(begin); }
};

} // namespace warpdesk_emu
