// SPDX-License-Identifier: MIT
#pragma once

#include "harness/events.h"
#include "harness/options.h"
#include "harness/watchdog.h"

#include <set>

namespace bench {

// Which series a sweep measures at a size: not those that the options leave out, nor those that have grown too slow.
class Roster {
public:
    Roster(Lesson& lesson, const Options& options);

    // A Comparison adds the series that it declares only at some sizes.
    [[nodiscard]] Lesson& lesson() const { return m_lesson; }
    [[nodiscard]] bool includes(const std::string& series, std::uint64_t size) const;
    // Whether that size is worth preparing data for.
    [[nodiscard]] bool includesAny(std::uint64_t size, bool hasGpu) const;
    // Marks a point that has passed the lesson's time budget. Its series then stops growing.
    void charge(Point& point);

    // Whether the series gets estimates. A stopwatch gets none, since its subject is the program's own clock.
    [[nodiscard]] bool estimates(const std::string& series) const;
    // Whether its emulated time has passed the budget. It then goes on with one pass for each point, which is checked
    // and estimated but not timed, since steps differ on a card only at large sizes.
    [[nodiscard]] bool onlyEstimates(const std::string& series) const { return m_onlyEstimated.count(series) != 0; }
    // As charge, for such a pass.
    void chargeEstimate(Point& point, Seconds taken);

    // Whether a pass that runs on the CPU will end soon enough. If not, it reports that, and the series stops growing.
    [[nodiscard]] bool hasTimeFor(const std::string& series, std::uint64_t size, const Demand& demand);
    void recordPass(const std::string& series, std::uint64_t size, const Demand& demand, Seconds taken);
    // Whether a kernel's occupancy is still to be reported: it is new, or it has turned out to ignore the sweep's
    // block.
    [[nodiscard]] bool wantsOccupancyOf(const std::string& series, LaunchShape shape);

    // From now on, leaves out launches that would take longer than this.
    void limitLaunches(std::optional<Seconds> longest) { m_longestLaunch = longest; }
    [[nodiscard]] bool limitsLaunches() const { return m_longestLaunch.has_value(); }
    // Whether that limit applies to this work, which it does if its `compute` is nothing but launches.
    [[nodiscard]] bool watches(const std::string& series, const Work& work) const;
    // Whether the launch is safe. If not, it reports that, and the series stops growing.
    [[nodiscard]] bool admitsLaunch(const std::string& series, LaunchForecast::Load load);
    void recordLaunch(const std::string& series, LaunchForecast::Load load, Seconds taken)
    {
        m_forecast.record(series, load, taken);
    }

private:
    struct Limit {
        std::string series;
        std::uint64_t largestSize;
    };

    [[nodiscard]] Role roleOf(const std::string& series) const;
    void stopAfter(Point& point);

    Lesson& m_lesson;
    const Options& m_options;
    std::optional<Seconds> m_budget;
    std::vector<Limit> m_limits;
    std::set<std::string> m_onlyEstimated;
    std::optional<Seconds> m_longestLaunch;
    LaunchForecast m_forecast;
    LaunchForecast m_cpuForecast;
    std::map<std::string, unsigned> m_surveyedBlocks; // by series, as in LaunchShape::fixedBlockSize
};

} // namespace bench
