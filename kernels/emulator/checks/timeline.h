// SPDX-License-Identifier: MIT
#pragma once

#include "runtime/checks.h"
#include "runtime/device_limits.h"

namespace warpdesk_emu::checks {

// Counts the events that order threads: launches, blocks, barriers, warp calls and fences. Zero is never.
using Time = std::uint64_t;

[[nodiscard]] inline bool isAtomic(Use use)
{
    return use >= Use::AtomicCount;
}

[[nodiscard]] inline bool isVolatile(Use use)
{
    return use == Use::VolatileRead || use == Use::VolatileWrite;
}

[[nodiscard]] inline bool isRead(Use use)
{
    return use == Use::Read || use == Use::VolatileRead;
}

// What a write stored, as far as a race with it goes.
enum class Stored : unsigned char {
    Data,
    Mark, // see Store in emu/debug_notes.h
    Kept, // the value that was already there
};

// One access by a kernel. There are up to three for each word of memory, so it is small.
class __attribute__((packed, aligned(4))) Stamp {
public:
    Stamp() = default;
    Stamp(Time time, unsigned thread, Use use, Site site, Stored stored = Stored::Data)
        : m_bits(time << 16U | static_cast<unsigned>(stored) << 14U | thread << 4U | static_cast<unsigned>(use))
        , m_site(static_cast<std::int32_t>(static_cast<Address>(site) - anchor()))
    {
    }

    [[nodiscard]] Time time() const { return m_bits >> 16U; }
    [[nodiscard]] unsigned thread() const { return m_bits >> 4U & 0x3FFU; }
    [[nodiscard]] unsigned warp() const { return thread() / lanesPerWarp; }
    [[nodiscard]] Use use() const { return static_cast<Use>(m_bits & 0xFU); }
    [[nodiscard]] Site site() const { return static_cast<Site>(anchor() + m_site); }
    [[nodiscard]] Stored stored() const { return static_cast<Stored>(m_bits >> 14U & 3U); }
    [[nodiscard]] Stamp storing(Stored what) const { return {time(), thread(), use(), site(), what}; }
    [[nodiscard]] Stamp threadsLater(std::uint64_t threads) const
    {
        Stamp later = *this;
        later.m_bits += threads << 4U;
        return later;
    }
    bool operator==(const Stamp& other) const { return m_bits == other.m_bits && m_site == other.m_site; }

private:
    [[nodiscard]] static Address anchor() { return reinterpret_cast<Address>(&access); }

    std::uint64_t m_bits;
    std::int32_t m_site;
};

enum class Ordering { Before, Unordered, Unknown };

// Says whether a GPU must make one access before another, whatever order the emulator happened to choose.
class Timeline {
public:
    // In a cooperative launch a block runs in several turns, each of which counts here as a block.
    struct Turns {
        Time firstStart = 0;
        Time latestStart = 0;
        std::uint64_t resumed = 0;
    };

    void beginLaunch();
    void beginBlock(std::uint64_t index);
    void resumeBlock(std::uint64_t index, Turns& turns);
    void openGridBarrier() { m_gridBarrier = ++m_now; }
    void openBarrier();
    void meet(unsigned warp, unsigned lanes, bool isWholeWarp);
    void tick() { ++m_now; }
    void step() { m_step = ++m_now; }
    // Locks and flags: one side makes a fence and then publishes, by an atomic or a volatile write. The other acquires,
    // by an atomic or a volatile read. Which flag they use is not followed, so a race near one may be missed.
    void fence(unsigned thread) { m_fenced = m_fencedBy[thread] = m_warps[thread / lanesPerWarp].fenced = ++m_now; }
    void publish(unsigned thread);
    // For a block that goes on unchecked, and so may do either unseen.
    void publishAll();
    void acquire(unsigned thread, bool isGlobal)
    {
        WarpTimes& own = m_warps[thread / lanesPerWarp];
        own.acquired = m_acquired = ++m_now;
        if (isGlobal)
            own.acquiredGlobal = m_now;
    }

    [[nodiscard]] bool isBefore(Stamp earlier, unsigned thread) const
    {
        if (earlier.time() < m_blockStart)
            return earlier.time() < m_gridBarrier || isHandedOver(earlier, thread) || isOfEarlierTurn(earlier);
        return earlier.time() < m_barrier || earlier.thread() == thread || hasMetSince(earlier, thread)
            || isHandedOver(earlier, thread);
    }
    // As far as barriers and warp calls decide it, and not flags or streams.
    [[nodiscard]] Ordering plainOrderingOf(const Stamp& earlier, unsigned thread) const
    {
        if (earlier.time() < m_launchStart)
            return Ordering::Unknown;
        if (earlier.time() < m_gridBarrier)
            return Ordering::Before;
        if (earlier.time() < m_blockStart)
            return m_acquired > m_blockStart ? Ordering::Unknown : Ordering::Unordered;
        if (earlier.time() < m_barrier || earlier.thread() == thread || hasMetSince(earlier, thread))
            return Ordering::Before;
        return m_acquired > m_barrier ? Ordering::Unknown : Ordering::Unordered;
    }

    // Whether the thread's warp has looked at any flag since that access.
    [[nodiscard]] bool hasAcquiredSince(Stamp earlier, unsigned thread) const
    {
        const WarpTimes& own = m_warps[thread / lanesPerWarp];
        return earlier.time() < m_blockStart ? own.acquiredGlobal > m_blockStart : own.acquired > earlier.time();
    }
    [[nodiscard]] bool blockHasFenced() const { return m_fenced > m_blockStart; }
    [[nodiscard]] bool hasFencedSince(Time time, unsigned thread) const { return m_fencedBy[thread] > time; }
    [[nodiscard]] bool launchHasPublished() const { return m_published > m_launchStart; }
    // The latest barrier, or the block's start.
    [[nodiscard]] const Time& barrier() const { return m_barrier; }
    [[nodiscard]] Time now() const { return m_now; }
    [[nodiscard]] Time launchStart() const { return m_launchStart; }
    [[nodiscard]] Time blockStart() const { return m_blockStart; }
    // The latest of the whole grid, or the launch's start.
    [[nodiscard]] Time gridBarrier() const { return m_gridBarrier; }
    // When the block got its shared memory: the start of its first turn.
    [[nodiscard]] Time firstTurnStart() const { return m_firstTurnStart; }
    // When paused lanes last took a step together.
    [[nodiscard]] Time lastStep() const { return m_step; }
    // Its linear index in this launch's grid.
    [[nodiscard]] std::uint64_t blockAt(Time time) const;
    [[nodiscard]] Time startOfBlockAt(Time time) const;
    [[nodiscard]] std::uint64_t turnAt(Time time) const;

private:
    using LaneTimes = std::array<Time, lanesPerWarp>;
    struct WarpTimes {
        Time allMet = 0;
        Time anyMet = 0;
        Time fenced = 0;
        Time acquired = 0;
        Time acquiredGlobal = 0; // a flag in shared memory tells nothing of other blocks
        std::array<LaneTimes, lanesPerWarp> met{}; // how much each lane knows of each other
    };

    [[nodiscard]] bool hasMetSince(const Stamp& earlier, unsigned thread) const
    {
        const WarpTimes& own = m_warps[thread / lanesPerWarp];
        return earlier.warp() == thread / lanesPerWarp
            && (earlier.time() < own.allMet
                || earlier.time() < own.met[thread % lanesPerWarp][earlier.thread() % lanesPerWarp]);
    }
    [[nodiscard]] bool isHandedOver(Stamp earlier, unsigned thread) const
    {
        return hasAcquiredSince(earlier, thread) && isPublished(earlier);
    }
    [[nodiscard]] bool isOfEarlierTurn(Stamp earlier) const
    {
        return m_hasSpun && blockAt(earlier.time()) == blockAt(m_now);
    }
    [[nodiscard]] bool isPublished(Stamp earlier) const;

    Time m_now = 0;
    Time m_launchStart = 0;
    Time m_gridBarrier = 0;
    Time m_firstTurnStart = 0;
    Time m_blockStart = 0;
    Time m_barrier = 0;
    Time m_step = 0;
    Time m_fenced = 0;
    Time m_published = 0;
    Time m_acquired = 0;
    bool m_hasSpun = false; // the block's last turn ended in a wait for a flag, not at the grid's barrier
    std::array<Time, mostThreadsPerBlock> m_fencedBy{};
    std::array<WarpTimes, mostThreadsPerBlock / lanesPerWarp> m_warps{};
};

// Initialised before any code runs, and read on every access.
extern Timeline timeline;

} // namespace warpdesk_emu::checks
