// SPDX-License-Identifier: MIT
#pragma once

#include "harness/events.h"
#include "harness/options.h"

namespace bench {

// Which series a sweep measures at a size: not those that the options leave out, nor those that have grown too slow.
class Roster {
public:
    Roster(const Lesson& lesson, const Options& options);

    [[nodiscard]] bool includes(const std::string& series, std::uint64_t size) const;
    // Whether that size is worth preparing data for.
    [[nodiscard]] bool includesAny(std::uint64_t size, bool hasGpu) const;
    // Marks a point that has passed the lesson's time budget. Its series then stops growing.
    void charge(Point& point);

private:
    struct Limit {
        std::string series;
        std::uint64_t largestSize;
    };

    const std::vector<Series>& m_series;
    std::optional<Seconds> m_budget;
    std::vector<Limit> m_limits;
};

} // namespace bench
