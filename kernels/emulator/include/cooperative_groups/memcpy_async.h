// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

// The copies finish at once, so waiting for them is only a barrier.

#include "../cooperative_groups.h"

namespace cooperative_groups {

template <typename Group>
WARPDESK_EMU_INLINE void memcpy_async(const Group& group, void* to, const void* from, size_t bytes)
{
    constexpr size_t wordBytes = 4;
    for (size_t start = group.thread_rank() * wordBytes; start < bytes; start += group.size() * wordBytes) {
        char* const target = static_cast<char*>(to) + start;
        const char* const source = static_cast<const char*>(from) + start;
        if (bytes - start >= wordBytes)
            __builtin_memcpy(target, source, wordBytes);
        else
            __builtin_memcpy(target, source, bytes - start);
    }
}

template <typename Group, typename Element>
WARPDESK_EMU_INLINE void memcpy_async(
    const Group& group, Element* to, size_t toCount, const Element* from, size_t fromCount)
{
    memcpy_async(group, to, from, sizeof(Element) * (toCount < fromCount ? toCount : fromCount));
}

template <typename Group>
WARPDESK_EMU_INLINE void wait(const Group& group)
{
    group.sync();
}

template <unsigned pendingCopies, typename Group>
WARPDESK_EMU_INLINE void wait_prior(const Group& group)
{
    group.sync();
}

} // namespace cooperative_groups
