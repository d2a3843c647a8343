// SPDX-License-Identifier: MIT
#pragma once

#include "checks/replay.h"
#include "checks/shadow.h"

// Races that correct programs make: with a mark or a swap, or between volatile accesses. Replays show whether the
// outcome would be the same had the read come on the other side of the write.
namespace warpdesk_emu::checks {

struct Race {
    const Allocation* allocation;
    Stamp earlier;
    Stamp later;

    [[nodiscard]] const char* id() const { return allocation->isShared() ? "shared-race" : "global-race"; }
    // The later access must be the running thread's.
    [[nodiscard]] Finding finding(const char* asId, const std::string& place) const;
};

// The read might have missed the write before it.
void doubtLateRead(const Race& race, Stamp read, Span span);
// The read might have seen what these bytes hold now.
void doubtEarlyRead(const Race& race, Stamp read, Span span);
// Unless the launch ends with a problem.
void warnAfterLaunch(const Finding& finding);
// Once for each place that writes.
void warnOfHarmlessRace(const Race& race);
void noteBarrierInJournal();
void noteGridBarrierInJournal();

// In a replay, before each read, and then before whatever comes next.
void alterRead(Span span, Stamp read);
void restoreAlteredRead();

void judgeDoubts(const Stretch& stretch);
void showHarmlessRaces();

} // namespace warpdesk_emu::checks
