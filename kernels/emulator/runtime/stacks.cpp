// SPDX-License-Identifier: MIT
#include "runtime/stacks.h"

#include "runtime/findings.h"

namespace warpdesk_emu {

Span Stacks::make(std::size_t index)
{
    // An odd number of 4 KiB pages apart, and of cache lines, or all their tops would compete for the same few sets
    // of the TLB and the cache.
    const std::size_t stagger = index * 320 % 4096;
    const Span pages = platform::reserve(platform::pageBytes + usableBytes + 4096);
    const Span open{pages.begin + platform::pageBytes, pages.bytes - platform::pageBytes};
    if (pages.bytes == 0 || !platform::openStack(open))
        stop({"no-room-for-stacks"});
    return {open.begin, open.bytes - stagger};
}

} // namespace warpdesk_emu
