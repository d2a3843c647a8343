// SPDX-License-Identifier: MIT
#pragma once

#include "checks/shadow.h"

#include <optional>

namespace warpdesk_emu::checks {

// What each thread has read last since the barrier, which is what its next write may be computed from.
class RecentReads {
public:
    void add(std::size_t thread, Address address) { m_addresses[thread][m_counts[thread]++ % ringSize] = address; }
    void clear() { m_counts = {}; }
    [[nodiscard]] unsigned totalOf(unsigned thread) const { return m_counts[thread]; }
    [[nodiscard]] unsigned countOf(unsigned thread, Address address, unsigned latestLeftOut = 0) const
    {
        unsigned count = 0;
        for (unsigned age = latestLeftOut + 1; age <= std::min(m_counts[thread], mostKept); ++age)
            count += m_addresses[thread][(m_counts[thread] - age) % ringSize] == address ? 1 : 0;
        return count;
    }

private:
    static constexpr unsigned mostKept = 6;
    static constexpr unsigned ringSize = 8;

    std::array<unsigned, mostThreadsPerBlock> m_counts{};
    alignas(64) std::array<std::array<Address, ringSize>, mostThreadsPerBlock> m_addresses{};
};

inline RecentReads recentReads;

// The first sixteen bytes at most.
struct Contents {
    [[nodiscard]] static Contents of(Span span)
    {
        constexpr std::size_t half = sizeof(std::uint64_t);
        return {valueOf(span), span.bytes > half ? valueOf({span.begin + half, span.bytes - half}) : 0};
    }
    bool operator==(const Contents& other) const { return low == other.low && high == other.high; }

    std::uint64_t low = 0;
    std::uint64_t high = 0;
};

// A write whose hook has run, and whose value has not been looked at yet.
struct LastWrite {
    // Member by member, since copying a whole new one would stall on its small stores.
    void begin(const Allocation* written, Span bytes, const Stamp& access, bool storesSum)
    {
        allocation = written;
        span = bytes;
        stamp = access;
        before = Contents::of(bytes);
        readsBefore = recentReads.totalOf(access.thread());
        isSum = storesSum;
        hasRaces = false;
    }

    const Allocation* allocation = nullptr; // null if there is none
    Span span;
    Stamp stamp{};
    Stamp replaced{};
    Contents before;
    unsigned readsBefore = 0; // by its thread
    bool isSum = false;
    bool hasRaces = false;
};

inline LastWrite lastWrite;

} // namespace warpdesk_emu::checks
