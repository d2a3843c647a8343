// SPDX-License-Identifier: MIT
#include "checks/child_races.h"

#include "checks/replay.h"
#include "runtime/in_runtime.h"
#include "runtime/lasting.h"

#include <set>

namespace warpdesk_emu::checks {
namespace {

struct Reported : std::set<std::pair<Site, Site>> { };

bool storesData(Stamp access)
{
    return !isRead(access.use()) && access.stored() == Stored::Data;
}

} // namespace

// Two grids cannot be replayed, so a race over a marker can only be a warning.
void reportChildRace(const Race& race, std::optional<Site> site)
{
    const bool isOverData = storesData(race.earlier) || storesData(race.later) || holdsProblem();
    const char* id = isOverData ? "child-race" : "child-marker-race";
    if (isIgnored(id) || (!isOverData && !lasting<Reported>().insert({race.earlier.site(), race.later.site()}).second))
        return;
    const Finding finding = inKernel(
        id, {placeOf(race.earlier.site()), race.allocation->origin()}, site ? placeOf(*site) : placeOf(Trace::here()));
    if (!isOverData)
        return warn(finding);
    holdProblem(std::nullopt); // the race explains a read that came too early
    stop(finding);
}

std::uint64_t noteCallInKernel()
{
    if (!isChecking)
        return timeline.now() + 1;
    const InRuntime inRuntime;
    spoilJournal();
    timeline.tick();
    return timeline.now();
}

} // namespace warpdesk_emu::checks
