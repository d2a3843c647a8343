// SPDX-License-Identifier: MIT
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

// All that the runtime asks of the operating system.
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

namespace platform {

// At least the size of a page on any system.
inline constexpr std::size_t pageBytes = 64 << 10;
inline constexpr std::size_t hugePageBytes = 2 << 20;

[[nodiscard]] unsigned usableCores();
[[nodiscard]] std::size_t physicalMemoryBytes();

// Addresses with no memory behind them. Empty if the system refuses.
[[nodiscard]] Span reserve(std::size_t bytes);
enum class Pages { Closed, Open };
// Pages that are opened for the first time hold zeros.
bool protect(Span pages, Pages state);
void preferHugePages(Span pages);
// Back to being merely reserved.
void discard(Span pages);

enum class Trap { BadAccess, Division };
// The handler returns true if it has removed the cause. Otherwise the program gets the signal as it would have.
void catchTraps(bool (*handler)(Trap trap, Address address));
// So that the handler can run in this thread after its stack has overflowed.
void prepareThreadForTraps();
// Does nothing without a debugger.
void breakIntoDebugger();

[[nodiscard]] std::vector<Span> readOnlyParts();
// The program's thread_local variables, in this thread.
[[nodiscard]] Span threadLocalPart();
// Where the function that holds this code begins.
[[nodiscard]] Address functionAround(Address code);

} // namespace platform
} // namespace warpdesk_emu
