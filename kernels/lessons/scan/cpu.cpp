// SPDX-License-Identifier: MIT
#include "scan.h"

#include <map>
#include <mutex>
#include <numeric>

namespace scan {

// Each sum needs the one before, so this loop cannot simply be shared out.
void scanOnOneThread(Task task)
{
    std::partial_sum(task.values, task.values + task.count, task.sums);
}

// Two passes: each core totals its slice, then scans it, starting from the totals of the slices before.
void scanOnAllThreads(Task task)
{
    std::map<std::size_t, unsigned> totals;
    std::mutex guard;
    bench::parallelFor(task.count, [&](std::size_t begin, std::size_t end) {
        const unsigned total = std::accumulate(task.values + begin, task.values + end, 0U);
        const std::lock_guard lock(guard);
        totals[begin] = total;
    });
    bench::parallelFor(task.count, [&](std::size_t begin, std::size_t end) {
        unsigned before = 0;
        for (auto slice = totals.begin(); slice->first < begin; ++slice)
            before += slice->second;
        std::inclusive_scan(task.values + begin, task.values + end, task.sums + begin, std::plus<>(), before);
    });
}

} // namespace scan
