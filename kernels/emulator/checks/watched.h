// SPDX-License-Identifier: MIT
#pragma once

#include "runtime/span.h"

#include <algorithm>
#include <atomic>

namespace warpdesk_emu::checks {

// Encloses some spans, so that the host's many other accesses need no lock.
class Bounds {
public:
    void include(Span span)
    {
        m_begin = std::min(m_begin.load(), span.begin);
        m_end = std::max(m_end.load(), span.end());
    }
    void clear()
    {
        m_end = 0;
        m_begin = UINTPTR_MAX;
    }
    [[nodiscard]] bool contains(Address address) const
    {
        return address >= m_begin.load(std::memory_order_relaxed) && address < m_end.load(std::memory_order_relaxed);
    }

private:
    std::atomic<Address> m_begin = UINTPTR_MAX;
    std::atomic<Address> m_end = 0;
};

// Where an access by the host needs checking.
struct Watched {
    Bounds arena;
    Bounds variables;
    Bounds registered;
    Bounds unwrittenResults;
    std::atomic<bool> hostSharesMemory = false; // it has had managed or pinned memory, or a result with gaps

    [[nodiscard]] bool contains(Address address) const
    {
        return arena.contains(address) || variables.contains(address) || registered.contains(address)
            || unwrittenResults.contains(address);
    }
};

inline Watched watched;

} // namespace warpdesk_emu::checks
