// SPDX-License-Identifier: MIT
#include "checks/skipped_barriers.h"

#include "checks/shortcuts.h"
#include "device_launch_parameters.h"
#include "emu/debug_notes.h"
#include "runtime/checks.h"
#include "runtime/findings.h"
#include "runtime/in_runtime.h"
#include "runtime/lasting.h"

#include <set>

namespace warpdesk_emu::checks {
namespace {

constexpr auto earlyReturn = static_cast<Site>(1); // in place of an access

struct Leaver {
    uint3 index;
    Site lastAccess;
    Site end;
};

struct Skip {
    Leaver leaver;
    Site barrier;
    uint3 waiter;

    [[nodiscard]] Finding finding(const char* id, Site leaverAt) const
    {
        threadIdx = waiter;
        return inKernel(id, {placeOf(leaverAt), describe(leaver.index)}, placeOf(barrier));
    }
};

struct WarnedBarriers : std::set<Site> { };

std::optional<Leaver> leaver; // since the last barrier
std::optional<Skip> skip; // the block's first

} // namespace

void noteOpenedBarrier(Site barrier, uint3 waiter)
{
    if (leaver && !skip) {
        skip = Skip{*leaver, barrier, waiter};
        if (!isIgnored("divergent-barrier"))
            accessPastBarrier = leaver->lastAccess;
        closeShortcuts();
    }
}

void stopForSkippedBarrier()
{
    const uint3 running = threadIdx;
    stopSoon(skip->finding("divergent-barrier", std::exchange(accessPastBarrier, {})));
    threadIdx = running;
}

void warnOfSkippedBarrier()
{
    if (skip && lasting<WarnedBarriers>().insert(skip->barrier).second)
        warn(skip->finding("skipped-barrier", skip->leaver.end));
    forgetSkippedBarrier();
}

void forgetSkippedBarrier()
{
    leaver.reset();
    skip.reset();
    accessPastBarrier = {};
}

} // namespace warpdesk_emu::checks

void warpdesk_emu::reachKernelEnd()
{
    using namespace checks;
    const InRuntime inRuntime;
    if (!isChecking || latestAccess == earlyReturn)
        return;
    if (!leaver || (leaver->lastAccess == Site{} && latestAccess != Site{}))
        leaver = Leaver{threadIdx, latestAccess, WARPDESK_EMU_CALLER};
}

void warpdesk_emu::returnEarly()
{
    if (checks::isChecking)
        checks::latestAccess = checks::earlyReturn;
}
