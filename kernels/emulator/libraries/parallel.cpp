// SPDX-License-Identifier: MIT
#include "libraries/parallel.h"

#include "runtime/in_runtime.h"
#include "runtime/platform.h"
#include "runtime/workers.h"

#include <algorithm>
#include <atomic>
#include <system_error>
#include <thread>

namespace warpdesk_emu {

void inParallel(Index count, double steps, const std::function<void(Index task)>& run)
{
    constexpr double leastStepsPerThread = 1 << 21;
    static const double cores = platform::usableCores();
    const auto threads = static_cast<Index>(std::min({cores, steps / leastStepsPerThread, static_cast<double>(count)}));
    std::atomic<Index> next = 0;
    const auto takeTasks = [&] {
        for (Index task = next++; task < count; task = next++)
            run(task);
    };
    std::vector<std::thread> helpers;
    try {
        for (Index helper = 1; helper < threads; ++helper) {
            helpers.emplace_back([&] {
                isHelper = isInRuntime = true;
                takeTasks();
            });
        }
    } catch (const std::system_error&) { // NOLINT(bugprone-empty-catch): those that did start share the work
    }
    takeTasks();
    for (std::thread& helper : helpers)
        helper.join();
}

} // namespace warpdesk_emu
