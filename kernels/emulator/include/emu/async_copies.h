// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

#include <stddef.h>

// A thread's asynchronous copies into shared memory. Each is made at once, but the checks let nothing use its target
// until the thread has waited for it.
namespace warpdesk_emu {

// What lies past `sourceBytes` is filled with zeros. Both addresses must be multiples of `alignment`.
void copyAsync(void* to, const void* from, size_t bytes, size_t sourceBytes, size_t alignment = 1);
// Makes a group of the copies since the last one.
void commitCopies();
// Waits for all but the latest groups.
void waitForCopies(size_t groupsLeft);

} // namespace warpdesk_emu
