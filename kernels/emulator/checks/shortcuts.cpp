// SPDX-License-Identifier: MIT
#include "checks/shortcuts.h"

#include "checks/counts.h"
#include "checks/races.h"
#include "checks/recording.h"
#include "checks/replay.h"
#include "checks/skipped_barriers.h"
#include "checks/stream_races.h"
#include "runtime/async_copies.h"
#include "runtime/lasting.h"

namespace warpdesk_emu::checks {
namespace {

struct OpenShortcuts : std::vector<Shortcut*> { };

} // namespace

void openShortcut(const Allocation& allocation, Span span, Use use, Site site)
{
    const std::size_t bytes = span.bytes;
    Shadow& shadow = *allocation.shadow;
    const bool isPlain
        = (use == Use::Read || use == Use::Write) && bytes <= widestShortcut && (bytes & (bytes - 1)) == 0;
    const bool needsMore = isReplaying || isCounting || isRecording || accessPastBarrier != Site{}
        || !shadow.overlapping.empty() || (blockCopiesAsync && allocation.isShared());
    if (!isPlain || needsMore || bytes == 0 || shadow.cellShift != cellShiftFor(bytes))
        return;
    Shortcut& shortcut = shortcutFor(bytes, use, site);
    if (shortcut.firstCells == 0)
        lasting<OpenShortcuts>().push_back(&shortcut);
    const auto pagesOf = [&](StampArray& stamps, Time latest) -> Stamp* const* {
        if (!stamps || latest < racesSince(allocation))
            return nullptr;
        stamps.open((span.begin - allocation.span.begin) >> shadow.cellShift);
        return stamps.openPages();
    };
    shortcut = {allocation.span.begin, ((allocation.span.bytes - bytes) >> shadow.cellShift) + 1,
        allocation.isShared() ? &timeline.barrier() : &overlapsSince, pagesOf(shadow.writes, shadow.lastWrite),
        {pagesOf(shadow.reads[0], shadow.lastRead), pagesOf(shadow.reads[1], shadow.lastRead)}, &allocation, &shadow};
}

void closeShortcuts()
{
    for (Shortcut* shortcut : lasting<OpenShortcuts>())
        shortcut->firstCells = 0;
    lasting<OpenShortcuts>().clear();
}

} // namespace warpdesk_emu::checks
