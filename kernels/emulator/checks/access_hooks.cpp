// SPDX-License-Identifier: MIT
#include "checks/budget.h"
#include "checks/kernel_access.h"
#include "checks/races.h"
#include "checks/replay.h"
#include "checks/shortcuts.h"
#include "checks/skipped_barriers.h"
#include "checks/unset_values.h"
#include "checks/watched.h"
#include "runtime/block_runner.h"
#include "runtime/in_runtime.h"

// The hooks for plain reads and writes, which is where checking spends its time. They deal only with accesses that have
// nothing to report, and leave the rest, untouched, to hookedAccess. Rare work is a tail call, so they need no frame.
namespace warpdesk_emu::checks {
namespace {

bool isRare(bool condition)
{
    return __builtin_expect(condition, false);
}

bool isUnwatchedOnHost(Address address)
{
    if (isOnDevice || hostWorkInHand <= 0 || watched.contains(address))
        return false;
    --hostWorkInHand;
    return true;
}

// Beyond every allocation if the address is within a cell.
template <unsigned shift>
std::size_t cellAt(const Shortcut& shortcut, Address address)
{
    const std::size_t offset = address - shortcut.begin;
    return offset >> shift | offset << (-shift & 63U);
}

// Null if its page is not open.
Stamp* stampOf(Stamp* const* pages, std::size_t cell)
{
    Stamp* const stamps = pages[cell / StampArray::pageCells];
    return stamps != nullptr ? stamps + cell % StampArray::pageCells : nullptr;
}

Ordering orderingOf(const Shortcut& shortcut, const Stamp* earlier, unsigned thread)
{
    if (earlier == nullptr)
        return Ordering::Unknown;
    return earlier->time() < *shortcut.orderedBefore ? Ordering::Before : timeline.plainOrderingOf(*earlier, thread);
}

bool isBefore(const Shortcut& shortcut, Stamp* const* pages, std::size_t cell, unsigned thread)
{
    return pages == nullptr || orderingOf(shortcut, stampOf(pages, cell), thread) == Ordering::Before;
}

void noteRead(Address address, unsigned thread, Site site)
{
    recentReads.add(thread, address);
    latestAccess = site;
}

// The commonest kind: of one cell, in an allocation that is only being read, and whose last reader is long past or has
// only just run. It takes so few registers that none need saving.
bool tryLoneRead(const Shortcut& shortcut, std::size_t cell, Address address, Site site)
{
    if (isRare(shortcut.shadow->lastWrite >= *shortcut.orderedBefore || mayBePoison(*pointerTo(address))))
        return false;
    Stamp* place = stampOf(shortcut.reads[0], cell);
    if (isRare(place == nullptr))
        return false;
    const unsigned thread = activeRunner->thread();
    if (place->time() == timeline.now()) {
        if (isRare(place->thread() == thread || shortcut.reads[1] == nullptr))
            return false;
        place = stampOf(shortcut.reads[1], cell);
        if (isRare(place == nullptr))
            return false;
    } else if (isRare(place->time() >= *shortcut.orderedBefore)) {
        return false;
    }
    *place = {timeline.now(), thread, Use::Read, site};
    noteRead(address, thread, site);
    return true;
}

template <std::size_t bytes>
bool tryRead(const Shortcut& shortcut, std::size_t first, Address address, Site site)
{
    if (mayBePoison(*pointerTo(address)))
        return false;
    const unsigned thread = activeRunner->thread();
    std::array<Stamp*, (bytes >> cellShiftFor(bytes))> places;
    for (std::size_t i = 0; i < places.size(); ++i) {
        places[i] = stampOf(shortcut.reads[0], first + i);
        const Ordering ordering = orderingOf(shortcut, places[i], thread);
        if (ordering == Ordering::Unordered)
            places[i] = shortcut.reads[1] != nullptr ? stampOf(shortcut.reads[1], first + i) : nullptr;
        if (ordering == Ordering::Unknown || places[i] == nullptr
            || !isBefore(shortcut, shortcut.writes, first + i, thread))
            return false;
    }
    for (Stamp* place : places)
        *place = {timeline.now(), thread, Use::Read, site};
    noteRead(address, thread, site);
    return true;
}

template <std::size_t bytes>
bool tryWrite(const Shortcut& shortcut, std::size_t first, Address address, Site site)
{
    const std::size_t end = first + (bytes >> cellShiftFor(bytes));
    const unsigned thread = activeRunner->thread();
    for (std::size_t cell = first; cell < end; ++cell)
        if (!isBefore(shortcut, shortcut.writes, cell, thread) || !isBefore(shortcut, shortcut.reads[0], cell, thread)
            || !isBefore(shortcut, shortcut.reads[1], cell, thread))
            return false;

    const InRuntime inRuntime;
    const Span span{address, bytes};
    const bool isShared = shortcut.allocation->isShared();
    latestAccess = site;
    shortcut.shadow->written.mark({address - shortcut.begin, bytes});
    if (!isShared || storeOf[thread] == Store::Mark)
        journalWrite(span, isShared ? Written::Shared : Written::Result);
    judgeLastWrite();
    const Store store = storeOf[thread];
    const Stamp stamp{timeline.now(), thread, Use::Write, site, store == Store::Mark ? Stored::Mark : Stored::Data};
    lastWrite.begin(shortcut.allocation, span, stamp, store == Store::Sum);
    for (std::size_t cell = first; cell < end; ++cell) {
        Stamp& place = *stampOf(shortcut.writes, cell);
        lastWrite.replaced = place;
        place = stamp;
    }
    shortcut.shadow->lastWrite = stamp.time();
    return true;
}

template <std::size_t bytes, Use use>
__attribute__((noinline, flatten)) void takeShortcut(Address address, Site site)
{
    const Shortcut& shortcut = shortcutFor(bytes, use, site);
    const std::size_t cell = cellAt<cellShiftFor(bytes)>(shortcut, address);
    if (cell < shortcut.firstCells
        && (use == Use::Read ? tryRead<bytes> : tryWrite<bytes>)(shortcut, cell, address, site))
        spend(workOfAccess);
    else
        access({address, bytes}, use, site);
}

// An access within a library's templates is put down to the program's own call, which is not a hook to retire. The hook
// jumps here, so the frame above this one is its caller's.
template <std::size_t bytes, Use use>
__attribute__((noinline, flatten)) void accessNearLibrary(Address address, Site site)
{
    const Span stack = activeRunner->stack();
    if (stack.contains(address) && unsetLocalCount == 0)
        return spend(workOfOwnAccess);
    if (stack.contains(address) || threadLocals.contains(address))
        return hookedAccess({address, bytes}, use, site);
    takeShortcut<bytes, use>(address, ownCaller(site, __builtin_frame_address(0), stack));
}

template <std::size_t bytes, Use use>
__attribute__((always_inline)) inline void plainAccess(Address address, Site site)
{
    if (isRare(isInRuntime || !isChecking)) {
        if (!isInRuntime && !isUnwatchedOnHost(address))
            hookedAccess({address, bytes}, use, site);
        return;
    }
    if (isRare(hasLibraryCode))
        return accessNearLibrary<bytes, use>(address, site);
    const Shortcut* found = &shortcutFor(bytes, use, site);
    asm("" : "+r"(found)); // or g++ works out each member's address apart, and runs out of registers
    const Shortcut& shortcut = *found;
    if (const std::size_t cell = cellAt<cellShiftFor(bytes)>(shortcut, address); cell < shortcut.firstCells) {
        if (use == Use::Read && bytes <= 1U << Shadow::wordShift && tryLoneRead(shortcut, cell, address, site))
            return spend(workOfAccess);
        return takeShortcut<bytes, use>(address, site);
    }
    if (bytes == 1 && threadLocals.contains(address)) // whether a __shared__ variable has been placed
        return spend(workOfOwnAccess);
    if (isRare(!activeRunner->stack().contains(address) || unsetLocalCount > 0))
        return hookedAccess({address, bytes}, use, site);
    spend(workOfOwnAccess);
}

} // namespace
} // namespace warpdesk_emu::checks

using namespace warpdesk_emu;

// clang-format off
// NOLINTBEGIN(readability-identifier-naming, bugprone-macro-parentheses)
#define WARPDESK_EMU_HOOK(name, use, bytes) \
    extern "C" __attribute__((aligned(64), flatten)) void __tsan_##name##bytes(void* address) \
    { checks::plainAccess<bytes, checks::Use::use>(addressOf(address), WARPDESK_EMU_CALLER); }
#define WARPDESK_EMU_HOOKS(bytes) WARPDESK_EMU_HOOK(read, Read, bytes) WARPDESK_EMU_HOOK(write, Write, bytes)

WARPDESK_EMU_HOOKS(1) WARPDESK_EMU_HOOKS(2) WARPDESK_EMU_HOOKS(4) WARPDESK_EMU_HOOKS(8) WARPDESK_EMU_HOOKS(16)
// NOLINTEND(readability-identifier-naming, bugprone-macro-parentheses)
    // clang-format on
