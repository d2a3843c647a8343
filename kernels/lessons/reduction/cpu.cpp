// SPDX-License-Identifier: MIT
#include "reduction.h"

#include "harness/vectorised.h"

#include <array>
#include <mutex>
#include <numeric>

namespace reduction {

// A compiler may not reorder floating-point additions, so a plain loop would add one at a time.
// Many separate totals let it use vector instructions.
WARPDESK_VECTORISED float sumOnOneThread(const float* values, std::size_t count)
{
    std::array<float, 64> totals{};
    std::size_t i = 0;
    for (; i + totals.size() <= count; i += totals.size())
        for (std::size_t lane = 0; lane < totals.size(); ++lane)
            totals[lane] += values[i + lane];
    return std::accumulate(values + i, values + count, std::accumulate(totals.begin(), totals.end(), 0.0F));
}

float sumOnAllThreads(const float* values, std::size_t count)
{
    float sum = 0;
    std::mutex guard;
    bench::parallelFor(count, [&](std::size_t begin, std::size_t end) {
        const float part = sumOnOneThread(values + begin, end - begin);
        const std::lock_guard lock(guard);
        sum += part;
    });
    return sum;
}

} // namespace reduction
