// SPDX-License-Identifier: MIT
#include "scan.h"

#include "harness/gpu/comparison.cuh"

#include "cub_peer.cuh"
#include "doubling.cuh"
#include "in_registers.cuh"
#include "single_pass.cuh"
#include "work_efficient.cuh"

namespace scan {

using namespace bench;

void addGpuSteps(Comparison& comparison, Task task)
{
    auto& totals
        = comparison.scratch<unsigned>(task.count / 31 + 64); // of tiles of 32 or more, of tiles of those, and so on
    auto& statuses = comparison.scratch<Status>(task.count / largeTile + 2);
    const unsigned blockSize = comparison.blockSize();
    const double twiceOver = 4.0 * sizeof(unsigned) * static_cast<double>(task.count);

    comparison.kernel("doubling", [=] { launchDoubling(task, totals.device(), blockSize); })
        .occupancyOf(scanByDoubling, {0, sizeof(unsigned)})
        .requests(twiceOver);
    comparison.kernel("work-efficient", [=] { launchWorkEfficient(task, totals.device()); })
        .occupancyOf(scanByTree, {treeTile / treeRun})
        .requests(twiceOver);
    comparison.kernel("in-registers", [=] { launchInRegisters(task, totals.device()); })
        .occupancyOf(scanInRegisters, {largeBlock})
        .requests(twiceOver);
    comparison.kernel("single-pass", [=] { launchSinglePass(task, statuses.device()); })
        .occupancyOf(scanInOnePass, {largeBlock});
    comparison.peer("cub", cubScan(task));
}

} // namespace scan
