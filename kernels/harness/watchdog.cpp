// SPDX-License-Identifier: MIT
#include "harness/watchdog.h"

#include <algorithm>
#include <cmath>

namespace bench {

void LaunchForecast::record(const std::string& series, Load load, Seconds taken, Seconds noise)
{
    // The slowest, where one size is tried on several kinds of data or with several block sizes.
    Pass& pass = m_passes[series][load.size];
    pass = {load.work, std::max(pass.taken, taken), noise};
}

Seconds LaunchForecast::expected(const std::string& series, Load load) const
{
    constexpr double steepestPower = 3; // of the size, as in multiplying matrices
    const auto found = m_passes.find(series);
    if (found == m_passes.end())
        return {};
    const std::map<std::uint64_t, Pass>& passes = found->second;
    const auto& [lastSize, last] = *passes.rbegin();
    // The smallest size shows the cost that does not grow.
    const Seconds growing = last.taken - passes.begin()->second.taken;
    if (load.size <= lastSize || growing < last.noise)
        return {};

    const auto ratio = [](std::uint64_t a, std::uint64_t b) { return static_cast<double>(a) / static_cast<double>(b); };
    // A user's kernel declares no operations, so its own times must tell how steeply it grows.
    double power = 1;
    if (const auto above = passes.upper_bound(lastSize / 2); above != passes.begin()) {
        const auto& [earlierSize, earlier] = *std::prev(above);
        power = std::clamp(
            std::log(last.taken / earlier.taken) / std::log(ratio(lastSize, earlierSize)), 1.0, steepestPower);
    }
    return growing * std::max(std::pow(ratio(load.size, lastSize), power), last.work > 0 ? load.work / last.work : 0);
}

} // namespace bench
