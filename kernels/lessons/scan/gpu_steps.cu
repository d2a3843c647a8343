// SPDX-License-Identifier: MIT
#include "scan.h"

#include "harness/gpu/ceilings.cuh"

#include "cub_peer.cuh"
#include "doubling.cuh"
#include "in_registers.cuh"
#include "single_pass.cuh"
#include "work_efficient.cuh"

namespace scan {

using namespace bench;

void measureOnGpu(const Trial& trial, HostData& host)
{
    const std::size_t count = trial.size();
    DeviceArray<unsigned> values(count), sums(count);
    DeviceArray<unsigned> totals(count / 31 + 64); // of tiles of 32 or more, and of tiles of those, and so on
    DeviceArray<Status> statuses(count / largeTile + 2);
    values.upload(host.values);
    const Task task{values.data(), sums.data(), count};

    KernelTimer events;
    DeviceCheck<unsigned> check(sums, host.sums, host.expected);
    const double twiceOver = 4.0 * static_cast<double>(values.bytes());
    trial.measure({
        {"doubling", events, check, {[&] { launchDoubling(task, totals.data(), trial.blockSize()); }}, {}, twiceOver},
        {"work-efficient", events, check, {[&] { launchWorkEfficient(task, totals.data()); }}, {}, twiceOver},
        {"in-registers", events, check, {[&] { launchInRegisters(task, totals.data()); }}, {}, twiceOver},
        {"single-pass", events, check, {[&] { launchSinglePass(task, statuses.data()); }}},
        {"cub", events, check, {cubScan(task)}},
    });
}

void surveyGpu()
{
    surveyCeilings();
    surveyOccupancy("doubling", scanByDoubling, {0, sizeof(unsigned)});
    surveyOccupancy("work-efficient", scanByTree, {treeTile / treeRun});
    surveyOccupancy("in-registers", scanInRegisters, {largeBlock});
    surveyOccupancy("single-pass", scanInOnePass, {largeBlock});
}

} // namespace scan
