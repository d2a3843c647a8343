// SPDX-License-Identifier: MIT
#include "checks/budget.h"

#include "checks/recording.h"
#include "checks/retired_hooks.h"
#include "checks/watched.h"
#include "runtime/findings.h"
#include "runtime/in_runtime.h"
#include "runtime/lasting.h"

#include <cstdlib>
#include <set>
#include <string_view>

namespace warpdesk_emu::checks {
namespace {

constexpr Work mostForAKernel = Work{1} << 28;
constexpr Work leastForAKernel = Work{1} << 25;
constexpr Work leastForALaunch = Work{1} << 22;
constexpr Work workOfLaunch = 1 << 14;
constexpr std::size_t mostShapes = 32;
constexpr Work hostWorkAtFirst = Work{1} << 24;
constexpr Work hostWorkAtOnce = 1 << 10;

struct Account {
    Work left = 0;
    std::uint64_t launches = 0;
    std::set<std::array<std::size_t, 7>> shapes;
};

struct Accounts : std::map<RunThreads, Account> { };

Work spentInAll = 0;
std::uint64_t blocksChecked = 0;
std::uint64_t blocksRun = 0;
std::atomic<Work> hostWorkLeft = hostWorkAtFirst;
std::atomic<bool> hostWentUnwatched = false;

__attribute__((destructor)) void sayWhatWasLeftOut()
{
    const InRuntime inRuntime;
    if (leftBlocksUnchecked())
        warn({"partly-checked", {std::to_string(blocksChecked), std::to_string(blocksRun)}});
    else if (hostWentUnwatched)
        warn({"host-partly-checked"});
}

} // namespace

Budget budget()
{
    if (isRecordingWanted())
        return Budget::None;
    if (!hasBudget)
        return Budget::All;
    const char* value = std::getenv("WARPDESK_EMU_BUDGET");
    const std::string_view word = value != nullptr ? value : "";
    return word == "all" ? Budget::All : word == "none" ? Budget::None : Budget::Limited;
}

// Each launch may spend half of what its kernel has left. After that a little goes to a launch of a new shape, and to
// those whose number is a power of two.
Work allowanceFor(const Grid& grid)
{
    if (const Budget asked = budget(); asked != Budget::Limited)
        return asked == Budget::All ? unlimited : 0;
    Account& account = lasting<Accounts>()[grid.kernel.runThreads];
    if (account.launches++ == 0)
        account.left = std::max(leastForAKernel, mostForAKernel - spentInAll / 4);
    const Launch& launch = grid.launch;
    const bool hasNewShape = account.shapes.size() < mostShapes
        && account.shapes
               .insert({launch.grid.x, launch.grid.y, launch.grid.z, launch.block.x, launch.block.y, launch.block.z,
                   launch.sharedBytes})
               .second;
    if (account.left > 0 || hasNewShape || (account.launches & (account.launches - 1)) == 0)
        return std::max(account.left / 2, leastForALaunch);
    return 0;
}

void chargeLaunch(const Grid& grid, Work spent)
{
    if (budget() != Budget::Limited)
        return;
    lasting<Accounts>()[grid.kernel.runThreads].left -= spent + workOfLaunch;
    spentInAll += spent + workOfLaunch;
}

void countBlocks(std::uint64_t checked, std::uint64_t run)
{
    if (budget() == Budget::None)
        return;
    blocksChecked += checked;
    blocksRun += run;
}

bool leftBlocksUnchecked()
{
    return blocksChecked < blocksRun;
}

void allowHostAccesses(std::size_t count)
{
    if (budget() == Budget::None)
        return;
    hostWorkLeft = std::max<Work>(hostWorkLeft, 0) + static_cast<Work>(count);
    restoreHooks();
}

bool drawHostWork()
{
    static const bool isAll = budget() == Budget::All;
    static const bool isNone = budget() == Budget::None;
    if (isAll || (!isNone && hostWorkLeft.load(std::memory_order_relaxed) > 0)) {
        hostWorkLeft -= hostWorkAtOnce;
        hostWorkInHand = hostWorkAtOnce;
        return true;
    }
    if (!isNone && watched.hostSharesMemory && !hostWentUnwatched)
        hostWentUnwatched = true;
    return false;
}

} // namespace warpdesk_emu::checks
