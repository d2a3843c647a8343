#pragma once

#include "core/run/chart.h"

// The card's own speeds, and how it bears a sustained load. Both are Runs of the built-in bench program.
namespace warpdesk {

inline constexpr const char* speedTestId = "speed-test";
inline constexpr const char* sustainedLoadId = "sustained-load";
inline constexpr std::chrono::seconds longestLoad{mostSettings};

struct Speed {
    QString id;
    QString label;
    Unit unit = Unit::BytesPerSecond;
    std::optional<double> measured;
    std::optional<double> peak; // on paper
};

// One for each series, measured yet or not.
[[nodiscard]] QList<Speed> speedsOf(const Run& run);
// A header, then a row for each.
[[nodiscard]] QList<QStringList> speedTable(const QList<Speed>& speeds);
// What the numbers count.
[[nodiscard]] QString speedMethod();
[[nodiscard]] QJsonArray speedsAsJson(const QList<Speed>& speeds);

} // namespace warpdesk
