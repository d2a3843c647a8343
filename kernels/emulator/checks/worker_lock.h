// SPDX-License-Identifier: MIT
#pragma once

#include "runtime/lasting.h"

#include <mutex>

namespace warpdesk_emu::checks {

// Unchecked blocks run on several threads, which take this before they look at the list of allocations or change it.
class WorkerLock {
    struct Mutex : std::recursive_mutex { };
    std::lock_guard<std::recursive_mutex> m_lock{lasting<Mutex>()};
};

} // namespace warpdesk_emu::checks
