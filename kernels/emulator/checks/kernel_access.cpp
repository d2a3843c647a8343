// SPDX-License-Identifier: MIT
#include "checks/kernel_access.h"

#include "checks/budget.h"
#include "checks/counts.h"
#include "checks/doubts.h"
#include "checks/member_races.h"
#include "checks/protection.h"
#include "checks/races.h"
#include "checks/recording.h"
#include "checks/shortcuts.h"
#include "checks/skipped_barriers.h"
#include "checks/stream_races.h"
#include "checks/unset_values.h"
#include "runtime/async_copies.h"
#include "runtime/block_runner.h"
#include "runtime/findings.h"
#include "runtime/in_runtime.h"
#include "runtime/lasting.h"
#include "runtime/platform.h"

#include <algorithm>
#include <cstring>

namespace warpdesk_emu::checks {
namespace {

constexpr Address lowestRealAddress = 1 << 20;
constexpr Address highestRealAddress = Address{1} << 56U;
// Variables and heap blocks lie among the host's own, so only an access this near counts as their overrun.
constexpr std::size_t overrunReach = 64 << 10;

// A place in the code mostly uses the allocation that it used last.
std::array<Allocation*, 1024> recentAllocations{};

struct Surroundings {
    std::vector<Span> readOnly = platform::readOnlyParts(); // literals, tables and vtables, which a GPU has copies of
    Span arguments;
    std::vector<Address> passed; // each word of the arguments, any of which may be a pointer

    [[nodiscard]] bool passesPointerInto(Span span) const
    {
        return std::any_of(passed.begin(), passed.end(), [&](Address word) { return span.contains(word); });
    }

    [[nodiscard]] bool allowsReading(Span span) const
    {
        const bool isReadOnly
            = std::any_of(readOnly.begin(), readOnly.end(), [&](Span part) { return part.contains(span); });
        return arguments.contains(span) || (isReadOnly && !passesPointerInto({span.begin, 1}));
    }
};

[[noreturn]] void stopOutOfBounds(const Allocation& allocation, Span span)
{
    const char* id = allocation.space == Space::DynamicShared ? "dynamic-shared-out-of-bounds"
        : allocation.name != nullptr                          ? "variable-out-of-bounds"
                                                              : "global-out-of-bounds";
    stop(inKernel(id,
        {std::to_string(span.bytes), allocation.offsetOf(span.begin), std::to_string(allocation.span.bytes),
            allocation.origin()}));
}

// On its first use in a launch or, if it is shared, in a block.
__attribute__((noinline)) void ready(const Allocation& allocation)
{
    allocation.shadow->readiedAt = timeline.now();
    if (allocation.isShared())
        fillWithPoison(allocation.span);
    else if (!allocation.hostKnowsAddress && lasting<Surroundings>().passesPointerInto(allocation.span))
        stop(inKernel("host-pointer-in-kernel"));
    else
        openForDevice(allocation, allocation.span);
    findOverlappingCopies(allocation);
}

// Null for memory that needs no more checks.
__attribute__((noinline)) Allocation* lookUp(Span span, Use use, Site site, const Allocation* lastUsedThere)
{
    Allocation* allocation = memory().find(span.begin);
    if (allocation != nullptr && !allocation->isFreed && allocation->span.contains(span))
        return allocation;
    if (allocation == nullptr && isRead(use) && lasting<Surroundings>().allowsReading(span))
        return nullptr;
    if (isRecording)
        recordStrayAccess(span, use, site);
    stopStrayKernelAccess(span, lastUsedThere);
}

__attribute__((noinline)) void checkWrittenShared(const Allocation& allocation, Span span)
{
    const Shadow& shadow = *allocation.shadow;
    const std::size_t cell = (span.begin - allocation.span.begin) >> shadow.cellShift;
    const bool isWritten = shadow.writes && shadow.writes[cell].time() >= timeline.firstTurnStart();
    if (!isWritten && holdsPoison(span))
        readUnwrittenShared(allocation, span);
}

// The launch goes on, in case another thread writes there: then it is a race. Zeros let it do so harmlessly.
__attribute__((noinline)) void checkWrittenGlobal(const Allocation& allocation, Span span)
{
    if (isReplaying)
        return;
    catchUpWithWrites(allocation, span);
    if (!allocation.shadow->written.hasNone({span.begin - allocation.span.begin, span.bytes}) || !holdsPoison(span))
        return;
    if (!holdsProblem() && !isIgnored("unwritten-read"))
        holdProblem(inKernel("unwritten-read", {allocation.offsetOf(span.begin), allocation.origin()}));
    std::memset(pointerTo(span.begin), 0, span.bytes);
}

void checkWritten(const Allocation& allocation, Span span, Use use)
{
    const bool needsOldValue = use != Use::Write && use != Use::VolatileWrite && use != Use::AtomicSwap;
    if (needsOldValue && mayBePoison(*pointerTo(span.begin))) {
        if (allocation.isShared())
            checkWrittenShared(allocation, span);
        else
            checkWrittenGlobal(allocation, span);
    }
    if (!isRead(use) && !isReplaying)
        allocation.shadow->written.mark({span.begin - allocation.span.begin, span.bytes});
}

// Most accesses are plain reads, which need no more than this.
bool checkIfPlainRead(const Allocation& allocation, Span span, Use use, Site site)
{
    if (use != Use::Read || isReplaying || !allocation.shadow->overlapping.empty())
        return false;
    checkRead(allocation, span, {timeline.now(), activeRunner->thread(), Use::Read, site});
    return true;
}

void addToJournal(Span span, Use use, bool isShared, Store store)
{
    if (!isShared)
        journalWrite(span, isAtomic(use) && store == Store::Ticket ? Written::TicketCounter : Written::Result);
    else if (isVolatile(use) || (!isAtomic(use) && store == Store::Mark))
        journalWrite(span, Written::Shared);
}

__attribute__((noinline)) void checkAgainstOthers(const Allocation& allocation, Span span, Use use, Site site)
{
    const unsigned thread = activeRunner->thread();
    const bool isShared = allocation.isShared();
    const bool isMark = !isRead(use) && !isAtomic(use) && storeOf[thread] == Store::Mark;
    if (!isRead(use))
        addToJournal(span, use, isShared, storeOf[thread]);
    const bool acquires = isAtomic(use) || use == Use::VolatileRead;
    const Stamp stamp{timeline.now() + (acquires ? 1 : 0), thread, use, site, isMark ? Stored::Mark : Stored::Data};
    if (use == Use::VolatileRead && !isReplaying)
        checkVolatileRead(allocation, span, stamp);
    if (acquires)
        timeline.acquire(thread, !isShared);

    if (!isReplaying) {
        if (!allocation.shadow->overlapping.empty())
            checkAgainstOverlappingCopies(allocation, span, use);
        (isRead(use) ? checkRead : checkWrite)(allocation, span, stamp);
    } else if (isRead(use)) {
        alterRead(span, stamp);
        garbleMembers(span, stamp);
    } else if (isShared) {
        recordWrite(allocation, span, stamp);
    }

    // Locks are often written without their fences.
    if (use == Use::AtomicSwap || use == Use::AtomicCompare)
        timeline.fence(thread);
    if (isAtomic(use) || use == Use::VolatileWrite)
        timeline.publish(thread);
}

} // namespace

void beginKernelAccesses(const Kernel& kernel)
{
    forgetRecentAllocations();
    auto& surroundings = lasting<Surroundings>();
    surroundings.arguments = {addressOf(kernel.arguments), kernel.argumentBytes};
    surroundings.passed.resize(kernel.argumentBytes / sizeof(Address));
    std::copy_n(static_cast<const char*>(kernel.arguments), surroundings.passed.size() * sizeof(Address),
        reinterpret_cast<char*>(surroundings.passed.data()));
}

void checkKernelAccess(Span span, Use use, Site site)
{
    const InRuntime inRuntime;
    if (isReplaying)
        restoreAlteredRead();
    if (isReplaying && use != Use::Read)
        restoreMembers();
    noteWidth(site, span.bytes);
    Allocation*& recent = recentAllocations[static_cast<Address>(site) / 4 % recentAllocations.size()];
    if (recent == nullptr || !recent->span.contains(span)) {
        Allocation* found = lookUp(span, use, site, recent);
        if (found == nullptr)
            return;
        recent = found;
    }
    if (site == accessPastBarrier)
        stopForSkippedBarrier();
    latestAccess = site;
    const Allocation& allocation = *recent;
    if (allocation.shadow->readiedAt < (allocation.isShared() ? timeline.firstTurnStart() : timeline.launchStart()))
        ready(allocation);
    if (blockCopiesAsync && allocation.isShared()) {
        closeShortcuts(); // they would pass the copies by
        checkAgainstCopiesInFlight(span);
    }
    checkWritten(allocation, span, use);
    if (!checkIfPlainRead(allocation, span, use, site))
        checkAgainstOthers(allocation, span, use, site);
    if (allocation.shadow->reachesNewPage(span.begin - allocation.span.begin) && hasBudget)
        workLeft -= workOfNewPage;
    if (isCounting)
        countAccess(allocation.isShared(), span, use, site);
    if (isRecording)
        recordAccess(span, use, site);
    openShortcut(allocation, span, use, site);
}

void stopStrayKernelAccess(Span span, const Allocation* lastUsedThere)
{
    explainByUnsetValue();
    const Allocation* nearest = memory().nearest(span.begin);
    if (nearest != nullptr && (memory().arena().contains(span.begin) || nearest->span.contains(span.begin))) {
        if (nearest->isFreed)
            stop(inKernel("use-after-free", {placeOf(nearest->freedAt)}));
        stopOutOfBounds(*nearest, span);
    }
    if (span.begin < lowestRealAddress || span.begin > highestRealAddress)
        stop(inKernel("null-pointer", {hexadecimal(span.begin)}));
    if (lastUsedThere != nullptr
        && Span{lastUsedThere->span.begin - overrunReach, lastUsedThere->span.bytes + 2 * overrunReach}.contains(span))
        stopOutOfBounds(*lastUsedThere, span);
    stop(inKernel("host-pointer-in-kernel"));
}

void forgetRecentAllocations()
{
    recentAllocations = {};
    closeShortcuts();
}

} // namespace warpdesk_emu::checks
