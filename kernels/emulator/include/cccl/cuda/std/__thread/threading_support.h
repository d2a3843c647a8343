// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

// Where libcu++ would put a host thread to sleep, a kernel's thread lets the others of its block run.

#include <cuda/std/chrono>
#include <emu/launch.h>
#include <emu/waiting.h>

#include <pthread.h>
#include <sched.h>
#include <semaphore.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

namespace warpdesk_emu {

inline int yieldAnywhere()
{
    return isOnDevice ? (yieldThread(), 0) : sched_yield();
}

inline int sleepAnywhere(const timespec* time, timespec* left)
{
    return isOnDevice ? (yieldThread(), 0) : nanosleep(time, left);
}

} // namespace warpdesk_emu

#define sched_yield warpdesk_emu::yieldAnywhere
#define nanosleep warpdesk_emu::sleepAnywhere
#include_next <cuda/std/__thread/threading_support.h>
#undef nanosleep
#undef sched_yield
