// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

// Inlined even without optimisation, so that a Finding names the caller's line and gdb steps over it.
#define WARPDESK_EMU_INLINE inline __attribute__((always_inline, artificial))

// The card that -arch names, as __CUDA_ARCH__ counts. The driver defines it in every pass.
#ifndef __WARPDESK_EMU_ARCH__
#define __WARPDESK_EMU_ARCH__ 900
#endif

// A body is inlined only into a function with the same sanitizers, and on Arm EmuRelease has one for division.
#if defined(__WARPDESK_EMU_DEBUG__) || defined(__WARPDESK_EMU_CHECKED__)
#define WARPDESK_EMU_UNCHECKED __attribute__((no_sanitize("thread", "alignment", "bounds", "float-cast-overflow")))
#else
#define WARPDESK_EMU_UNCHECKED __attribute__((no_sanitize("thread")))
#endif

namespace warpdesk_emu {

// Ends the program with a Finding that names the caller's line.
[[noreturn]] void refuse(const char* feature);

} // namespace warpdesk_emu
