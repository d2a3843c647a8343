#pragma once

#include "core/run/bench_program.h"
#include "core/run/chart.h"
#include "core/run/run_job.h"

// The card's own speeds, and how it bears a sustained load. Both are Runs of the built-in bench program.
namespace warpdesk {

inline constexpr const char* speedTestId = "speed-test";
inline constexpr const char* sustainedLoadId = "sustained-load";
inline constexpr std::chrono::seconds longestLoad{mostSettings};

// With a `load`, the sustained one. It is always optimised code, whatever Profile is chosen elsewhere: the built-in,
// or where that cannot run on this card, a Release build. Nothing if there is no such GPU, or no way to use it.
[[nodiscard]] std::optional<RunRequest> speedTestRequest(
    const BenchProgram& builtIn, const Machine& machine, int device, std::optional<std::chrono::seconds> load = {});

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
