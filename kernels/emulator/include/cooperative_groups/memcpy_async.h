// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

#include "../cooperative_groups.h"
#include "../cuda_pipeline.h"

namespace cooperative_groups {

// Each call is one stage, as wait_prior counts them.
template <typename Group>
WARPDESK_EMU_INLINE void memcpy_async(const Group& group, void* to, const void* from, size_t bytes)
{
    constexpr size_t wordBytes = 4;
    for (size_t start = group.thread_rank() * wordBytes; start < bytes; start += group.size() * wordBytes) {
        const size_t part = bytes - start < wordBytes ? bytes - start : wordBytes;
        warpdesk_emu::copyAsync(static_cast<char*>(to) + start, static_cast<const char*>(from) + start, part, part);
    }
    warpdesk_emu::commitCopies();
}

template <typename Group, typename Element>
WARPDESK_EMU_INLINE void memcpy_async(
    const Group& group, Element* to, size_t toCount, const Element* from, size_t fromCount)
{
    memcpy_async(group, to, from, sizeof(Element) * (toCount < fromCount ? toCount : fromCount));
}

template <unsigned stagesLeft, typename Group>
WARPDESK_EMU_INLINE void wait_prior(const Group& group)
{
    warpdesk_emu::waitForCopies(stagesLeft);
    group.sync();
}

template <typename Group>
WARPDESK_EMU_INLINE void wait(const Group& group)
{
    wait_prior<0>(group);
}

} // namespace cooperative_groups
