// SPDX-License-Identifier: MIT
#include "checks/races.h"

#include "runtime/block_runner.h"
#include "runtime/findings.h"
#include "runtime/platform.h"

#include <cstring>
#include <utility>

namespace warpdesk_emu::checks {
namespace {

enum class Conflict { None, InStep, Race };

struct Race {
    const Allocation* allocation;
    Stamp earlier;
    Stamp later;
};

// Many threads may set one flag, or store one value.
struct RepeatedWrite {
    Race race;
    Span span;
    std::array<unsigned char, 16> before;
};

RepeatedWrite repeatedWrite;
bool hasWarnedOfVolatile = false;

// A look that comes after the atomic in the code wants its final result.
bool readsResultOf(Stamp atomic, Stamp read)
{
    const auto function = [](Stamp stamp) { return platform::functionAround(static_cast<Address>(stamp.site())); };
    static std::pair<Site, Site> inTwoFunctions; // the latest, since finding out is slow
    if (read.site() < atomic.site() || inTwoFunctions == std::pair(atomic.site(), read.site()))
        return false;
    if (function(atomic) == function(read))
        return true;
    inTwoFunctions = {atomic.site(), read.site()};
    return false;
}

// A plain look before a swap, a minimum or a compare-and-swap loop is an idiom. One at a running count is not.
bool racesWithAtomic(Stamp atomic, Stamp other)
{
    if (other.use() != Use::Read)
        return other.use() == Use::Write;
    return atomic.use() == Use::AtomicCount || (atomic.use() == Use::AtomicOther && readsResultOf(atomic, other));
}

// Warps may signal through volatile flags. A large shared array, in a block with no fence, is data.
bool mayHoldFlags(const Allocation& allocation)
{
    constexpr std::size_t wordForEachWarp = mostThreadsPerBlock / lanesPerWarp * sizeof(int);
    return !allocation.isShared() || allocation.span.bytes <= wordForEachWarp || timeline.blockHasPublished();
}

Conflict conflictOf(const Allocation& allocation, Stamp earlier, Stamp later)
{
    const Use first = earlier.use();
    const Use second = later.use();
    if (isAtomic(first))
        return racesWithAtomic(earlier, later) ? Conflict::Race : Conflict::None;
    if (isAtomic(second))
        return racesWithAtomic(later, earlier) ? Conflict::Race : Conflict::None;
    const bool isSameWarp = earlier.time() >= timeline.blockStart() && earlier.warp() == later.warp();
    if (!isSameWarp)
        return isVolatile(first) && isVolatile(second) && mayHoldFlags(allocation) ? Conflict::None : Conflict::Race;
    if (!isVolatile(first) && !isVolatile(second))
        return Conflict::Race;
    // Lanes that are kept in step still race within one step, unless one is only polling.
    const bool isPolling = isVolatile(first) && isRead(first) != isRead(second);
    return earlier.time() < timeline.lastStep() || isPolling ? Conflict::InStep : Conflict::Race;
}

std::string threadOf(Stamp stamp)
{
    return describe(indexWithin(blockDim, stamp.thread()));
}

// Unless it is ignored. With no site, it is where the running thread is now.
__attribute__((noinline)) void stopFor(const Race& race, std::optional<Site> site = std::nullopt)
{
    const char* id = race.allocation->isShared() ? "shared-race" : "global-race";
    if (isIgnored(id))
        return;
    holdProblem(std::nullopt); // the race explains a read that came too early
    stop(inKernel(id,
        {placeOf(race.earlier.site()), describe(indexWithin(gridDim, timeline.blockAt(race.earlier.time()))),
            threadOf(race.earlier), race.allocation->origin()},
        site ? placeOf(*site) : placeOf(Trace::here())));
}

// Whether the two race.
__attribute__((noinline)) bool judge(const Allocation& allocation, Stamp earlier, Stamp later)
{
    const Conflict conflict = conflictOf(allocation, earlier, later);
    if (conflict == Conflict::InStep && !std::exchange(hasWarnedOfVolatile, true))
        warn(inKernel("volatile-warp", {placeOf(earlier.site()), threadOf(earlier)}));
    return conflict == Conflict::Race;
}

class Checker {
public:
    Checker(const Allocation& allocation, Span span, Stamp stamp)
        : m_allocation(allocation)
        , m_shadow(*allocation.shadow)
        , m_span(span)
        , m_stamp(stamp)
        , m_since(allocation.isShared() ? timeline.blockStart() : timeline.launchStart())
    {
    }

    void read(std::size_t cell) const
    {
        if (m_shadow.lastWrite >= m_since && racesWith(m_shadow.writes[cell]))
            report(m_shadow.writes[cell]);
        // With nothing read yet in this launch, the old stamp need not even be fetched.
        const bool isSecond = m_shadow.lastRead >= m_since && isUnordered(m_shadow.reads[0][cell]);
        stampsIn(m_shadow.reads[isSecond ? 1 : 0])[cell] = m_stamp;
    }

    void write(std::size_t cell) const
    {
        const Stamp written = std::exchange(stampsIn(m_shadow.writes)[cell], m_stamp);
        if (isAtomic(m_stamp.use()) && !isAtomic(written.use()) && written.time() >= m_since)
            keepAmongReads(written, cell);
        const bool isRepeat = racesWith(written);
        if (isRepeat && !mayBeHarmless(written, cell))
            report(written);
        else if (isRepeat)
            keepForLater(written);
        else if (m_shadow.lastRead >= m_since)
            for (const SparseArray<Stamp>& reads : m_shadow.reads)
                if (reads && racesWith(reads[cell]))
                    report(reads[cell]);
    }

private:
    [[nodiscard]] SparseArray<Stamp>& stampsIn(SparseArray<Stamp>& stamps) const
    {
        if (!stamps)
            stamps = m_shadow.makeStamps();
        return stamps;
    }

    // Atomics do not race with each other, so they must not hide the plain write before them.
    void keepAmongReads(Stamp written, std::size_t cell) const
    {
        stampsIn(m_shadow.reads[0])[cell] = written;
        m_shadow.lastRead = m_stamp.time();
    }

    [[nodiscard]] bool isUnordered(Stamp earlier) const
    {
        return earlier.time() >= m_since && !timeline.isBefore(earlier, m_stamp.thread());
    }

    [[nodiscard]] bool racesWith(Stamp earlier) const
    {
        return isUnordered(earlier) && judge(m_allocation, earlier, m_stamp);
    }

    // Lanes in step that all read a counter, and then all write it, store one value and lose every update but one.
    [[nodiscard]] bool mayBeHarmless(Stamp written, std::size_t cell) const
    {
        const bool isLostUpdate = isVolatile(m_stamp.use()) && m_shadow.reads[1]
            && m_shadow.reads[1][cell].time() >= m_since
            && (isUnordered(m_shadow.reads[0][cell]) || isUnordered(m_shadow.reads[1][cell]));
        return !isAtomic(written.use()) && !isAtomic(m_stamp.use()) && !isLostUpdate;
    }

    void keepForLater(Stamp written) const
    {
        repeatedWrite.race = {&m_allocation, written, m_stamp};
        repeatedWrite.span = {m_span.begin, std::min(m_span.bytes, repeatedWrite.before.size())};
        std::memcpy(repeatedWrite.before.data(), pointerTo(m_span.begin), repeatedWrite.span.bytes);
    }

    void report(Stamp earlier) const { stopFor({&m_allocation, earlier, m_stamp}); }

    const Allocation& m_allocation;
    Shadow& m_shadow;
    Span m_span;
    Stamp m_stamp;
    Time m_since;
};

} // namespace

void checkForRaces(const Allocation& allocation, Span span, Stamp stamp)
{
    Shadow& shadow = *allocation.shadow;
    const std::size_t offset = span.begin - allocation.span.begin;
    if (const unsigned shift = __builtin_ctzll(offset | span.bytes); shift < shadow.cellShift)
        shadow.splitCells(shift);
    const Checker checker(allocation, span, stamp);
    const std::size_t end = (offset + span.bytes) >> shadow.cellShift;
    if (isRead(stamp.use())) {
        for (std::size_t cell = offset >> shadow.cellShift; cell < end; ++cell)
            checker.read(cell);
        shadow.lastRead = stamp.time();
    } else {
        judgeLastWrite();
        for (std::size_t cell = offset >> shadow.cellShift; cell < end; ++cell)
            checker.write(cell);
        shadow.lastWrite = stamp.time();
    }
}

void judgeLastWrite()
{
    const Span span = std::exchange(repeatedWrite.span, {});
    if (span.bytes > 0 && std::memcmp(repeatedWrite.before.data(), pointerTo(span.begin), span.bytes) != 0)
        stopFor(repeatedWrite.race, repeatedWrite.race.later.site());
}

void allowVolatileWarning()
{
    hasWarnedOfVolatile = false;
}

} // namespace warpdesk_emu::checks
