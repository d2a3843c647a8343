// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

#include <stddef.h>

namespace warpdesk_emu {

// Items that each begin with a number, which is their key.
struct SortedItems {
    enum class Key { Unsigned, Signed, Floating };

    size_t itemBytes;
    size_t keyBytes;
    Key key;
    bool descends;
};

// A stable sort that orders floats as a GPU does: the two zeros are equal, and a NaN lies beyond the infinity of its
// sign. `spare` is as large as `items`. No check sees it, so both must be a library's own memory.
void radixSort(void* items, void* spare, size_t count, SortedItems kind);

} // namespace warpdesk_emu
