// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

#include "emu/async_copies.h"
#include "emu/config.h"

// The real header brings this with it, and programs count on that.
#include <stdint.h>

WARPDESK_EMU_INLINE void __pipeline_memcpy_async(void* shared, const void* global, size_t bytes, size_t zeros = 0)
{
    if ((bytes != 4 && bytes != 8 && bytes != 16) || zeros > bytes)
        warpdesk_emu::refuse("__pipeline_memcpy_async with a size that is not 4, 8 or 16, or with more zeros than that "
                             "(nor does a GPU)");
    warpdesk_emu::copyAsync(shared, global, bytes, bytes - zeros, bytes);
}

WARPDESK_EMU_INLINE void __pipeline_commit()
{
    warpdesk_emu::commitCopies();
}

// CUDA leaves at most eight groups unfinished.
WARPDESK_EMU_INLINE void __pipeline_wait_prior(size_t groupsLeft)
{
    warpdesk_emu::waitForCopies(groupsLeft < 8 ? groupsLeft : 8);
}
