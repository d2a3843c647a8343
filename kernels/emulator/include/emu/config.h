// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

// Inlined even without optimisation, so that a Finding names the caller's line and gdb steps over it.
#define WARPDESK_EMU_INLINE inline __attribute__((always_inline, artificial))

namespace warpdesk_emu {

// Ends the program with a Finding that names the caller's line.
[[noreturn]] void refuse(const char* feature);

} // namespace warpdesk_emu
