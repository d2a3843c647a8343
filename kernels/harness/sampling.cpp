// SPDX-License-Identifier: MIT
#include "harness/sampling.h"

#include <algorithm>
#include <cmath>

namespace bench {

Quartiles quartilesOf(std::vector<Seconds> times)
{
    std::sort(times.begin(), times.end());
    const auto quantile = [&times](double share) {
        const double position = share * static_cast<double>(times.size() - 1);
        const auto below = static_cast<std::size_t>(position);
        const std::size_t above = std::min(below + 1, times.size() - 1);
        return times[below] + (times[above] - times[below]) * (position - static_cast<double>(below));
    };
    return {quantile(0.25), quantile(0.5), quantile(0.75)};
}

StoppingRule StoppingRule::brief()
{
    StoppingRule rule;
    rule.minimumSamples = 1;
    rule.preferredSamples = rule.maximumSamples = 3;
    rule.budget = std::chrono::milliseconds(8);
    return rule;
}

bool StoppingRule::isSatisfied(const std::vector<Seconds>& times, Seconds spent) const
{
    if (times.size() < minimumSamples)
        return false;
    if (spent >= (times.size() < preferredSamples ? 6 * budget : budget) || times.size() >= maximumSamples)
        return true;
    if (times.size() < samplesToJudgeNoise)
        return false;
    // For normal noise the median's standard error is 1.253 sigma / sqrt(n), and the quartiles are 1.349 sigma apart.
    const Quartiles quartiles = quartilesOf(times);
    const Seconds error
        = (quartiles.upper - quartiles.lower) * (1.253 / 1.349) / std::sqrt(static_cast<double>(times.size()));
    return error <= quartiles.median * settledError;
}

} // namespace bench
