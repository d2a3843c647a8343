// SPDX-License-Identifier: MIT
#include "checks/races.h"

#include "checks/child_races.h"
#include "checks/doubts.h"
#include "checks/member_races.h"
#include "checks/recording.h"
#include "checks/shortcuts.h"
#include "checks/stream_races.h"
#include "checks/unset_values.h"
#include "runtime/block_runner.h"
#include "runtime/platform.h"

#include <utility>

namespace warpdesk_emu::checks {
namespace {

enum class Conflict { None, Signal, InStep, Race };

// An allocation this small is a flag that others may glance at, rather than results that they must wait for.
constexpr std::size_t mostFlagBytes = 16;

// The accesses that the last write races with, if it has races.
struct Racing {
    std::optional<Stamp> write;
    std::array<std::optional<Stamp>, 2> reads;
} racing;

struct VolatileRead {
    Address address;
    Stamp stamp;
};

std::array<VolatileRead, mostThreadsPerBlock> latestVolatileReads;
bool hasWarnedOfVolatile = false;

std::optional<Stamp> volatileReadOf(Address address, unsigned thread)
{
    const VolatileRead& read = latestVolatileReads[thread];
    return read.address == address && read.stamp.time() >= timeline.barrier() ? std::optional(read.stamp)
                                                                              : std::nullopt;
}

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
    return !allocation.isShared() || allocation.span.bytes <= wordForEachWarp || timeline.blockHasFenced();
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
        return isVolatile(first) && isVolatile(second) && mayHoldFlags(allocation) ? Conflict::Signal : Conflict::Race;
    if (!isVolatile(first) && !isVolatile(second))
        return Conflict::Race;
    // Lanes that are kept in step still race within one step, unless one is only polling.
    const bool isPolling = isVolatile(first) && isRead(first) != isRead(second);
    return earlier.time() < timeline.lastStep() || isPolling ? Conflict::InStep : Conflict::Race;
}

// Unless it is ignored. With no site, it is where the running thread is now.
__attribute__((noinline)) void stopFor(const Race& race, std::optional<Site> site = std::nullopt)
{
    const bool isBetweenStreams = race.earlier.time() < timeline.launchStart();
    if (isBetweenStreams && isRelative(*overlappingLaunchAt(race.earlier.time())))
        return reportChildRace(race, site);
    if (!isBetweenStreams && (isIgnored(race.id()) || hasRecordedProblem()))
        return;
    const std::string place = site ? placeOf(*site) : placeOf(Trace::here());
    if (isBetweenStreams)
        stopForStreams(*race.allocation, overlappingLaunchAt(race.earlier.time())->launchedAt, place);
    holdProblem(std::nullopt); // the race explains a read that came too early
    stopSoon(race.finding(race.id(), place));
}

// A race over a mark may be harmless, unless someone has already read memory that held nothing.
bool mayBeHarmless(const Race& race, Span span)
{
    return race.earlier.time() >= timeline.launchStart() && span.bytes <= sizeof(std::uint64_t) && !holdsProblem()
        && !(race.allocation->isShared() && blockHasReadUnwrittenShared());
}

__attribute__((noinline)) void judgeLateRead(const Race& race, Span span, Span cell)
{
    if (doubtMemberRead(race, cell))
        return;
    const Stored stored = race.earlier.stored();
    if (stored == Stored::Kept && race.earlier.time() >= timeline.launchStart())
        return warnOfHarmlessRace(race);
    if (stored == Stored::Mark && mayBeHarmless(race, span))
        return doubtLateRead(race, race.later, span);
    judgeLastWrite(); // which came first
    stopFor(race);
}

__attribute__((noinline)) void judgeEarlyRead(const Race& race, Span span, bool isUnchanged)
{
    if (doubtMemberRead(race, span))
        return;
    const Stored stored = race.later.stored();
    if (stored == Stored::Kept && race.earlier.time() >= timeline.launchStart())
        warnOfHarmlessRace(race);
    else if (stored == Stored::Mark && !isUnchanged && isRead(race.earlier.use()) && mayBeHarmless(race, span))
        doubtEarlyRead(race, race.earlier, span);
    else
        stopFor(race, race.later.site());
}

// A thread has read a volatile word once and now writes it, and another has written it too. That is a lost update,
// unless the read was a wait for this thread's turn.
__attribute__((noinline)) void judgeVolatileUpdate(const Race& race, Span span)
{
    const Stamp write = race.later;
    if (recentReads.countOf(write.thread(), span.begin) != 1)
        return;
    const std::optional<Stamp> read = volatileReadOf(span.begin, write.thread());
    if (write.stored() != Stored::Mark && !(read && timeline.hasFencedSince(read->time(), write.thread())))
        stopFor(race);
    else if (read && span.bytes <= sizeof(std::uint64_t))
        (race.earlier.time() < read->time() ? doubtLateRead : doubtEarlyRead)(race, *read, span);
}

class Checker {
public:
    Checker(const Allocation& allocation, Span span, Stamp stamp)
        : m_allocation(allocation)
        , m_shadow(*allocation.shadow)
        , m_span(span)
        , m_stamp(stamp)
        , m_since(racesSince(allocation))
    {
    }

    void read(std::size_t cell) const
    {
        if (m_shadow.lastWrite >= m_since && isUnordered(m_shadow.writes[cell]))
            readAfter(m_shadow.writes[cell], cell);
        // With nothing read yet in this launch, the old stamp need not even be fetched.
        const bool isSecond = m_shadow.lastRead >= m_since && isUnordered(m_shadow.reads[0][cell]);
        stampsIn(m_shadow.reads[isSecond ? 1 : 0]).open(cell) = m_stamp;
    }

    void write(std::size_t cell) const
    {
        const Stamp written = lastWrite.replaced = std::exchange(stampsIn(m_shadow.writes).open(cell), m_stamp);
        if (isAtomic(m_stamp.use()) && !isAtomic(written.use()) && written.time() >= m_since)
            keepAmongReads(written, cell);
        const Conflict conflict = conflictWith(written);
        if (conflict == Conflict::Signal)
            judgeVolatileUpdate(raceWith(written), m_span);
        if (conflict == Conflict::Race && (isAtomic(written.use()) || isAtomic(m_stamp.use())))
            stopFor(raceWith(written));
        else if (conflict == Conflict::Race)
            racing.write = written;
        else if (m_shadow.lastRead >= m_since)
            for (std::size_t which = 0; which < m_shadow.reads.size(); ++which)
                if (m_shadow.reads[which])
                    writeAfter(m_shadow.reads[which][cell], racing.reads[which]);
    }

    // Polling reads again until it sees the write. Any other read that has nothing to order it must not matter.
    void readVolatile(std::size_t cell) const
    {
        if (m_shadow.lastWrite < m_since)
            return;
        const Stamp written = m_shadow.writes[cell];
        if (conflictWith(written) == Conflict::Signal && !timeline.hasAcquiredSince(written, m_stamp.thread())
            && (written.time() >= timeline.blockStart() || holdsResults() || written.stored() == Stored::Data))
            doubtLateRead(raceWith(written), m_stamp, m_span);
    }

    // Shortcuts leave out the stamps of a kind of access that there has been none of.
    void noteTime(Time& latest) const
    {
        if (std::exchange(latest, m_stamp.time()) < m_since)
            closeShortcuts();
    }

private:
    [[nodiscard]] StampArray& stampsIn(StampArray& stamps) const
    {
        if (!stamps)
            stamps = m_shadow.makeStamps();
        return stamps;
    }

    // A look before a swap may be out of date. That matters where it decides what is swapped in, as in a maximum.
    __attribute__((noinline)) void readAfter(Stamp written, std::size_t cell) const
    {
        const std::size_t cellBytes = std::size_t{1} << m_shadow.cellShift;
        if (judge(written) == Conflict::Race)
            judgeLateRead(raceWith(written), m_span, {m_allocation.span.begin + cell * cellBytes, cellBytes});
        else if (written.use() == Use::AtomicSwap && m_stamp.use() == Use::Read
            && mayBeHarmless(raceWith(written), m_span))
            doubtLateRead(raceWith(written), m_stamp, m_span);
    }

    void writeAfter(Stamp read, std::optional<Stamp>& racingRead) const
    {
        const Conflict conflict = conflictWith(read);
        if (conflict == Conflict::Race && isAtomic(m_stamp.use()))
            stopFor(raceWith(read));
        else if (conflict == Conflict::Race
            || (conflict == Conflict::Signal && read.time() < timeline.blockStart() && holdsResults()))
            racingRead = read;
    }

    // Atomics do not race with each other, so they must not hide the plain write before them.
    void keepAmongReads(Stamp written, std::size_t cell) const
    {
        stampsIn(m_shadow.reads[0]).open(cell) = written;
        noteTime(m_shadow.lastRead);
    }

    [[nodiscard]] bool holdsResults() const
    {
        return m_allocation.span.bytes > mostFlagBytes && m_span.bytes <= sizeof(std::uint64_t);
    }

    [[nodiscard]] bool isUnordered(Stamp earlier) const
    {
        if (earlier.time() < m_since)
            return false;
        if (earlier.time() >= timeline.launchStart())
            return !timeline.isBefore(earlier, m_stamp.thread());
        const PastLaunch* launch = overlappingLaunchAt(earlier.time());
        return launch != nullptr && !(launch->hasPublished && timeline.hasAcquiredSince(earlier, m_stamp.thread()));
    }

    [[nodiscard]] Conflict conflictWith(Stamp earlier) const
    {
        return isUnordered(earlier) ? judge(earlier) : Conflict::None;
    }

    [[nodiscard]] __attribute__((noinline)) Conflict judge(Stamp earlier) const
    {
        const Conflict conflict = conflictOf(m_allocation, earlier, m_stamp);
        if (conflict == Conflict::InStep && !std::exchange(hasWarnedOfVolatile, true))
            warn(inKernel(
                "volatile-warp", {placeOf(earlier.site()), describe(indexWithin(blockDim, earlier.thread()))}));
        return conflict == Conflict::Signal && earlier.time() < timeline.launchStart() ? Conflict::None : conflict;
    }

    [[nodiscard]] Race raceWith(Stamp earlier) const { return {&m_allocation, earlier, m_stamp}; }

    const Allocation& m_allocation;
    Shadow& m_shadow;
    Span m_span;
    Stamp m_stamp;
    Time m_since;
};

struct Cells {
    std::size_t begin;
    std::size_t end;
};

Cells cellsOf(const Allocation& allocation, Span span)
{
    Shadow& shadow = *allocation.shadow;
    const std::size_t offset = span.begin - allocation.span.begin;
    if (const unsigned shift = __builtin_ctzll(offset | span.bytes); shift < shadow.cellShift)
        shadow.splitCells(shift);
    return {offset >> shadow.cellShift, (offset + span.bytes) >> shadow.cellShift};
}

// Whether the write that it replaces may still race with other threads.
bool followsRecentWrite(const LastWrite& write)
{
    const Time time = write.replaced.time();
    if (time >= timeline.blockStart())
        return time >= timeline.barrier();
    return !write.allocation->isShared() && time >= timeline.gridBarrier();
}

// As opposed to reading back what it has just stored.
bool hasReadItBefore(const LastWrite& write)
{
    const unsigned thread = write.stamp.thread();
    return recentReads.countOf(thread, write.span.begin, recentReads.totalOf(thread) - write.readsBefore) > 0;
}

// Storing what is already there is harmless where that is meant: the thread has just read it, or it is a mark. Other
// data that happens to be equal, like a second tile of ones, is a race with a lucky result.
Stored whatWasKept(const LastWrite& write, bool hasReadIt)
{
    const Stored stored = write.stamp.stored();
    if (racing.write)
        return racing.write->stored() == Stored::Kept ? Stored::Kept : stored;
    const bool hidesNoChange = !followsRecentWrite(write) || write.replaced.stored() == Stored::Kept;
    const bool isMeant = (hasReadIt && !write.isSum) || (stored == Stored::Mark && !write.allocation->isShared());
    return isMeant && hidesNoChange && write.span.bytes <= sizeof write.before ? Stored::Kept : stored;
}

} // namespace

Time racesSince(const Allocation& allocation)
{
    return allocation.isShared() ? timeline.blockStart() : overlapsSince;
}

__attribute__((flatten)) void checkRead(const Allocation& allocation, Span span, Stamp stamp)
{
    const Cells cells = cellsOf(allocation, span);
    const Checker checker(allocation, span, stamp);
    for (std::size_t cell = cells.begin; cell < cells.end; ++cell)
        checker.read(cell);
    checker.noteTime(allocation.shadow->lastRead);
    recentReads.add(stamp.thread(), span.begin);
    if (isVolatile(stamp.use()))
        latestVolatileReads[stamp.thread()] = {span.begin, stamp};
}

void checkWrite(const Allocation& allocation, Span span, Stamp stamp)
{
    judgeLastWrite(); // not at a read: when a struct is copied, that hook comes between the write's and the write
    const Cells cells = cellsOf(allocation, span);
    const Checker checker(allocation, span, stamp);
    lastWrite.begin(isAtomic(stamp.use()) ? nullptr : &allocation, span, stamp, storeOf[stamp.thread()] == Store::Sum);
    racing = {};
    for (std::size_t cell = cells.begin; cell < cells.end; ++cell)
        checker.write(cell);
    lastWrite.hasRaces = racing.write || racing.reads[0] || racing.reads[1];
    checker.noteTime(allocation.shadow->lastWrite);
}

void checkVolatileRead(const Allocation& allocation, Span span, Stamp stamp)
{
    if (span.bytes <= sizeof(std::uint64_t))
        Checker(allocation, span, stamp).readVolatile(cellsOf(allocation, span).begin);
}

void recordWrite(const Allocation& allocation, Span span, Stamp stamp)
{
    const Cells cells = cellsOf(allocation, span);
    StampArray& writes = allocation.shadow->writes;
    if (!writes)
        writes = allocation.shadow->makeStamps();
    for (std::size_t cell = cells.begin; cell < cells.end; ++cell)
        writes.open(cell) = stamp;
}

void judgeLastWriteFully()
{
    LastWrite& write = lastWrite;
    if (!write.hasRaces)
        racing = {};
    const Allocation& allocation = *write.allocation;
    const bool isUnchanged = Contents::of(write.span) == write.before;
    const bool hasReadIt = isUnchanged && recentReads.countOf(write.stamp.thread(), write.span.begin) > 0;
    // Many threads may set one flag, or store one value. If each computes it from the old one, updates get lost.
    if (racing.write && (!isUnchanged || (write.stamp.stored() != Stored::Mark && hasReadItBefore(write))))
        stopFor({&allocation, *racing.write, write.stamp}, write.stamp.site());
    if (racing.write && isVolatile(write.stamp.use()) && racing.write->time() >= timeline.blockStart())
        judgeVolatileUpdate({&allocation, *racing.write, write.stamp}, write.span);
    if (const Stored stored = isUnchanged ? whatWasKept(write, hasReadIt) : write.stamp.stored();
        stored != write.stamp.stored()) {
        write.stamp = write.stamp.storing(stored);
        recordWrite(allocation, write.span, write.stamp);
    }
    if (isUnchanged && write.replaced.stored() == Stored::Mark && followsRecentWrite(write))
        racing.reads = {}; // they were weighed when the mark was first stored
    for (const std::optional<Stamp>& read : racing.reads) {
        if (read && isVolatile(read->use()) && isVolatile(write.stamp.use()) && read->time() < timeline.blockStart())
            doubtEarlyRead({&allocation, *read, write.stamp}, *read, write.span);
        else if (read)
            judgeEarlyRead({&allocation, *read, write.stamp}, write.span, isUnchanged);
    }
}

void forgetLastWrite()
{
    lastWrite.allocation = nullptr;
}

void allowVolatileWarning()
{
    hasWarnedOfVolatile = false;
}

} // namespace warpdesk_emu::checks

void warpdesk_emu::noteStore(Store store)
{
    if (checks::isChecking)
        checks::storeOf[activeRunner->thread()] = store;
}
