// SPDX-License-Identifier: MIT
#include "harness/roster.h"

#include <algorithm>

namespace bench {

Roster::Roster(const Lesson& lesson, const Options& options)
    : m_budget(options.keepsBudget ? lesson.timeBudget : std::nullopt)
{
    for (const Series& series : lesson.series) {
        const Role role = series.role;
        if (options.gpuOnly && (role == Role::CpuOneThread || role == Role::CpuAllThreads || role == Role::CpuLibrary))
            m_limits.push_back({series.id, 0});
    }
}

bool Roster::includes(const std::string& series, std::uint64_t size) const
{
    return std::none_of(m_limits.begin(), m_limits.end(),
        [&](const Limit& limit) { return limit.series == series && size > limit.largestSize; });
}

void Roster::charge(Point& point)
{
    // Every sample, so that a moment of a busy machine stops nothing.
    const auto isOver = [this](const Sample& sample) { return sample.total > *m_budget; };
    point.overBudget
        = m_budget && !point.samples.empty() && std::all_of(point.samples.begin(), point.samples.end(), isOver);
    if (point.overBudget)
        m_limits.push_back({point.series, point.setting.size});
}

} // namespace bench
