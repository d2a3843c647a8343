// SPDX-License-Identifier: MIT
#include "harness/roster.h"

#include "harness/platform.h"

#include <algorithm>

namespace bench {

Roster::Roster(Lesson& lesson, const Options& options)
    : m_lesson(lesson)
    , m_options(options)
    , m_budget(options.ignoresBudget ? std::nullopt : lesson.timeBudget)
{
}

Role Roster::roleOf(const std::string& series) const
{
    const Series* known = m_lesson.find(series);
    return known != nullptr ? known->role : Role::Transfer;
}

bool Roster::includesAny(std::uint64_t size, bool hasGpu) const
{
    const std::vector<Series>& all = m_lesson.series;
    return (m_limits.empty() && !m_options.gpuOnly) || all.empty()
        || std::any_of(all.begin(), all.end(),
            [&](const Series& series) { return (hasGpu || isCpu(series.role)) && includes(series.id, size); });
}

bool Roster::includes(const std::string& series, std::uint64_t size) const
{
    if ((m_options.gpuOnly && isCpu(roleOf(series)))
        || (!m_options.onlySeries.empty() && series != m_options.onlySeries))
        return false;
    return std::none_of(m_limits.begin(), m_limits.end(),
        [&](const Limit& limit) { return limit.series == series && size > limit.largestSize; });
}

bool Roster::hasTimeFor(const std::string& series, std::uint64_t size, const Demand& demand)
{
    constexpr Seconds cpuPatience = std::chrono::seconds(1);
    constexpr Seconds emulatorPatience = std::chrono::seconds(10);
    constexpr double plainOperationsPerSecond = 4e9; // of one core, for a guess where no smaller size has been timed
    const Role role = roleOf(series);
    // A lesson with a budget stops its series itself, and a check must not pass for having left a size out.
    if (m_options.ignoresBudget || m_lesson.timeBudget || m_lesson.purpose != Purpose::Teaching
        || (!isCpu(role) && (!isEmulated() || m_options.verifyOnly)))
        return true;
    Seconds expected = m_cpuForecast.expected(series, {size, std::max(demand.operations, demand.bytesMoved)});
    if (role == Role::CpuOneThread || role == Role::CpuAllThreads)
        expected = std::max(expected,
            Seconds(demand.operations / plainOperationsPerSecond / (role == Role::CpuOneThread ? 1 : usableCores())));
    if (expected <= (isCpu(role) ? cpuPatience : emulatorPatience))
        return true;
    m_limits.push_back({series, size - 1});
    reportProblem({"cpu-series-too-slow",
        isCpu(role) ? std::vector<std::string>() : std::vector<std::string>{series, std::to_string(size)}});
    return false;
}

void Roster::recordPass(const std::string& series, std::uint64_t size, const Demand& demand, Seconds taken)
{
    // On a busy machine, work on all cores waits for its last thread in every sample, and the reference, which is no
    // series, has only one sample. Such a wait must not be taken for growth.
    const bool mayStall = m_lesson.find(series) == nullptr || roleOf(series) == Role::CpuAllThreads;
    m_cpuForecast.record(series, {size, std::max(demand.operations, demand.bytesMoved)}, taken,
        mayStall ? std::chrono::milliseconds(100) : LaunchForecast::usualNoise);
}

bool Roster::wantsOccupancyOf(const std::string& series, LaunchShape shape)
{
    if (!m_lesson.surveysGpu || m_options.verifyOnly || isEmulated())
        return false;
    const auto [known, isNew] = m_surveyedBlocks.try_emplace(series, shape.fixedBlockSize);
    return isNew
        || (shape.fixedBlockSize != 0 && std::exchange(known->second, shape.fixedBlockSize) != shape.fixedBlockSize);
}

void Roster::charge(Point& point)
{
    const auto isQuicker = [](const Sample& a, const Sample& b) { return a.total < b.total; };
    if (!point.samples.empty())
        recordPass(point.series, point.setting.size, {0, 0, point.bytesMoved, point.operations},
            std::min_element(point.samples.begin(), point.samples.end(), isQuicker)->total);
    // Every sample, so that a moment of a busy machine stops nothing.
    const auto isOver = [this](const Sample& sample) { return sample.total > *m_budget; };
    if (!m_budget || point.samples.empty() || !std::all_of(point.samples.begin(), point.samples.end(), isOver))
        return;
    if (point.estimate && point.estimate->unknown.empty())
        m_onlyEstimated.insert(point.series);
    else
        stopAfter(point);
}

bool Roster::estimates(const std::string& series) const
{
    const Role role = roleOf(series);
    return !isCpu(role) && role != Role::Stopwatch && !m_options.verifyOnly && !m_options.takesTurns && isEmulated()
        && gpu().estimates();
}

void Roster::chargeEstimate(Point& point, Seconds taken)
{
    constexpr Seconds patience = std::chrono::seconds(3);
    if (taken > patience)
        stopAfter(point);
}

void Roster::stopAfter(Point& point)
{
    point.overBudget = true;
    // Only a kernel is worth timing again at this size, with another block size.
    const bool isKernel = roleOf(point.series) == Role::Kernel;
    m_limits.push_back({point.series, isKernel ? point.setting.size : point.setting.size - 1});
}

bool Roster::watches(const std::string& series, const Work& work) const
{
    const Role role = roleOf(series);
    return m_longestLaunch
        && (role == Role::Kernel || role == Role::Peer || (role == Role::WithCopies && work.download));
}

bool Roster::admitsLaunch(const std::string& series, LaunchForecast::Load load)
{
    if (!m_longestLaunch || m_forecast.expected(series, load) <= *m_longestLaunch)
        return true;
    m_limits.push_back({series, load.size - 1});
    reportProblem({"too-slow-for-watchdog", {series, std::to_string(load.size)}});
    return false;
}

} // namespace bench
