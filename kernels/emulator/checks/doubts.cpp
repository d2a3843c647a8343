// SPDX-License-Identifier: MIT
#include "checks/doubts.h"

#include "checks/member_races.h"
#include "runtime/lasting.h"

#include <set>
#include <tuple>
#include <utility>

namespace warpdesk_emu::checks {
namespace {

// Searching the journal is slow, so only so many reads of each kind are tried at a time.
constexpr std::size_t mostReads = 256;

// A replay repeats a block's times exactly, until something changes.
struct ReadId {
    std::uint64_t block;
    std::uint64_t turn;
    Time sinceBlockStart;
    unsigned thread;
    Site site;
    Address address;

    bool operator<(const ReadId& other) const
    {
        return std::tie(block, turn, sinceBlockStart, thread, site, address)
            < std::tie(other.block, other.turn, other.sinceBlockStart, other.thread, other.site, other.address);
    }
};

// The races between two places in the code.
struct Doubt {
    Finding finding;
    std::size_t seen = 0;
    std::size_t nextTaken = 1;
    std::map<ReadId, std::uint64_t> otherValues = {};
};

struct Doubts {
    std::map<std::tuple<Site, Site, bool>, Doubt> pending;
    std::vector<Finding> warnings; // shown once the launch has ended with no problem
    std::set<Site> warned;
    const Doubt* tried = nullptr;
    std::size_t writesBeforeBarrier = 0;
    std::size_t writesBeforeGridBarrier = 0;
};

Doubts& doubts()
{
    return lasting<Doubts>();
}

struct AlteredRead {
    Span span;
    std::uint64_t real;
} altered;

ReadId idOf(Stamp read, Span span)
{
    return {timeline.blockAt(read.time()), timeline.turnAt(read.time()),
        read.time() - timeline.startOfBlockAt(read.time()), read.thread(), read.site(), span.begin};
}

// Null if there are enough of its kind. Past the first, ever fewer are taken, so that they come from all over.
Doubt* doubtFor(const Race& race, bool isLate)
{
    const auto [place, isNew] = doubts().pending.try_emplace({race.earlier.site(), race.later.site(), isLate});
    Doubt& doubt = place->second;
    if (isNew)
        doubt.finding = race.finding(race.id(), placeOf(race.later.site()));
    if (isNew && !isVolatile(race.later.use()) && !isAtomic(race.earlier.use()))
        warnOfHarmlessRace(race);
    if (++doubt.seen < doubt.nextTaken || doubt.otherValues.size() >= mostReads)
        return nullptr;
    doubt.nextTaken += doubt.seen / (mostReads / 8) + 1;
    return &doubt;
}

} // namespace

Finding Race::finding(const char* asId, const std::string& place) const
{
    return inKernel(asId,
        {placeOf(earlier.site()), describe(indexWithin(gridDim, timeline.blockAt(earlier.time()))),
            describe(indexWithin(blockDim, earlier.thread())), allocation->origin()},
        place);
}

void doubtLateRead(const Race& race, Stamp read, Span span)
{
    Doubt* doubt = doubtFor(race, true);
    const bool isInBlock = race.earlier.time() >= timeline.blockStart();
    const auto before = doubt != nullptr
        ? valueBefore(span, isInBlock ? doubts().writesBeforeBarrier : doubts().writesBeforeGridBarrier)
        : std::nullopt;
    if (!before)
        return;
    if (isAtomic(race.earlier.use())) // only the latest is tried, since later swaps would mend what an early one did
        doubt->otherValues.clear();
    doubt->otherValues[idOf(read, span)] = *before;
}

void doubtEarlyRead(const Race& race, Stamp read, Span span)
{
    if (Doubt* doubt = doubtFor(race, false))
        doubt->otherValues[idOf(read, span)] = valueOf(span);
}

void warnAfterLaunch(const Finding& finding)
{
    doubts().warnings.push_back(finding);
}

void warnOfHarmlessRace(const Race& race)
{
    const Site write = isRead(race.later.use()) ? race.earlier.site() : race.later.site();
    if (doubts().warned.insert(write).second && !isIgnored(race.id()))
        warnAfterLaunch(race.finding("harmless-race", placeOf(race.later.site())));
}

void noteBarrierInJournal()
{
    doubts().writesBeforeBarrier = journalEnd().writes;
}

void noteGridBarrierInJournal()
{
    doubts().writesBeforeGridBarrier = journalEnd().writes;
}

void alterRead(Span span, Stamp read)
{
    const Doubt* doubt = doubts().tried;
    if (doubt == nullptr || span.bytes > sizeof altered.real)
        return;
    if (const auto other = doubt->otherValues.find(idOf(read, span)); other != doubt->otherValues.end()) {
        altered = {span, valueOf(span)};
        std::memcpy(pointerTo(span.begin), &other->second, span.bytes);
    }
}

void restoreAlteredRead()
{
    if (const Span span = std::exchange(altered.span, {}); span.bytes > 0)
        std::memcpy(pointerTo(span.begin), &altered.real, span.bytes);
}

void judgeDoubts(const Stretch& stretch)
{
    std::vector<Trial> trials = memberTrials();
    for (const auto& [places, doubt] : doubts().pending)
        if (!doubt.otherValues.empty() && !isIgnored(doubt.finding.id.c_str()))
            trials.push_back({doubt.finding, [tried = &doubt](bool isOn) { doubts().tried = isOn ? tried : nullptr; }});
    if (!trials.empty())
        tryEach(stretch, trials);
    doubts().pending.clear();
    forgetMemberReads();
    doubts().writesBeforeGridBarrier = 0;
}

void showHarmlessRaces()
{
    for (const Finding& warning : std::exchange(doubts().warnings, {}))
        warn(warning);
}

} // namespace warpdesk_emu::checks
