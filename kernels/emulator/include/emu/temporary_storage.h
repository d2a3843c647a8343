// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

#include <stddef.h>

namespace warpdesk_emu {

// Ends the program with a Finding, unless a kernel may use all of these bytes.
void checkTemporaryStorage(const void* storage, size_t bytes);

} // namespace warpdesk_emu
