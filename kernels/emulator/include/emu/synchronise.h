// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

#include "waiting.h"

WARPDESK_EMU_INLINE void __syncthreads()
{
    warpdesk_emu::waitAtBarrier();
}

WARPDESK_EMU_INLINE int __syncthreads_count(int predicate)
{
    return warpdesk_emu::voteAtBarrier(predicate != 0);
}

WARPDESK_EMU_INLINE int __syncthreads_and(int predicate)
{
    return __syncthreads_count(predicate == 0) == 0;
}

WARPDESK_EMU_INLINE int __syncthreads_or(int predicate)
{
    return __syncthreads_count(predicate) != 0;
}

WARPDESK_EMU_INLINE void __threadfence()
{
    warpdesk_emu::fence();
}

WARPDESK_EMU_INLINE void __threadfence_block()
{
    warpdesk_emu::fence();
}

WARPDESK_EMU_INLINE void __threadfence_system()
{
    warpdesk_emu::fence();
}

WARPDESK_EMU_INLINE void __nanosleep(unsigned)
{
    warpdesk_emu::yieldThread();
}

[[noreturn]] WARPDESK_EMU_INLINE void __trap()
{
    warpdesk_emu::trap();
}

// With no debugger to stop in, a GPU ends the kernel.
WARPDESK_EMU_INLINE void __brkpt()
{
    warpdesk_emu::trap();
}

// It counts for a profiler, and none is watching.
WARPDESK_EMU_INLINE void __prof_trigger(int) { }

WARPDESK_EMU_INLINE long long clock64()
{
    return warpdesk_emu::deviceClock();
}

#ifndef __clang__
#define __builtin_assume(condition) static_cast<void>(0)
#endif
#define __assume(condition) static_cast<void>(0)
