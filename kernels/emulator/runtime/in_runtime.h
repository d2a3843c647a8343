// SPDX-License-Identifier: MIT
#pragma once

#include <utility>

namespace warpdesk_emu {

// While this is set, the hooks ignore the thread. The linker may give the runtime the program's instrumented copy of a
// standard container, and the runtime's own memcpy is wrapped like any other.
inline thread_local bool isInRuntime = false;

class InRuntime {
public:
    explicit InRuntime(bool inside = true)
        : m_before(std::exchange(isInRuntime, inside))
    {
    }
    InRuntime(const InRuntime&) = delete;
    InRuntime& operator=(const InRuntime&) = delete;
    ~InRuntime() { isInRuntime = m_before; }

private:
    bool m_before;
};

} // namespace warpdesk_emu
