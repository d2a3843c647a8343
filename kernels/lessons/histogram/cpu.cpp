// SPDX-License-Identifier: MIT
#include "histogram.h"

#include <mutex>

namespace histogram {

// Several tables in turn, so that a run of equal bytes does not wait for one counter.
void countOnOneThread(Task task)
{
    constexpr std::size_t tableCount = 4;
    unsigned tables[tableCount][binCount] = {};
    std::size_t i = 0;
    for (; i + tableCount <= task.count; i += tableCount)
        for (std::size_t table = 0; table < tableCount; ++table)
            ++tables[table][task.bytes[i + table]];
    for (; i < task.count; ++i)
        ++tables[0][task.bytes[i]];
    for (unsigned bin = 0; bin < binCount; ++bin)
        task.bins[bin] = tables[0][bin] + tables[1][bin] + tables[2][bin] + tables[3][bin];
}

// Each core counts into a private copy, just as each block does on the GPU.
void countOnAllThreads(Task task)
{
    std::fill_n(task.bins, binCount, 0);
    std::mutex guard;
    bench::parallelFor(task.count, [&](std::size_t begin, std::size_t end) {
        unsigned own[binCount];
        countOnOneThread({task.bytes + begin, end - begin, own});
        const std::lock_guard lock(guard);
        std::transform(own, own + binCount, task.bins, task.bins, std::plus<>());
    });
}

} // namespace histogram
