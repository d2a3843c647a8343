#pragma once

#include "core/base/json.h"
#include "core/base/units.h"

#include <QStringList>

#include <chrono>

namespace warpdesk::benchmark {

// A figure, its measured value and its target.
using Rows = QList<QStringList>;

// Call first thing in a fresh process, which was started at `launched`.
[[nodiscard]] Rows measureWindow(std::chrono::steady_clock::time_point launched);
// Nothing without a GPU.
[[nodiscard]] Rows measureGpu();
[[nodiscard]] Rows measureOwnStream();
[[nodiscard]] Rows measureLadders();
[[nodiscard]] Rows measureSweeps();
[[nodiscard]] Rows measureTuning();
[[nodiscard]] Rows measureTracing();
[[nodiscard]] Rows measureAdvice();
// Nothing without a compiler.
[[nodiscard]] Rows measureEmulator();
[[nodiscard]] Rows measureEstimates();
[[nodiscard]] Rows measureReplays();
[[nodiscard]] Rows measureDoctor();
[[nodiscard]] Rows measureFirstRuns();
[[nodiscard]] Rows measureDefaultRuns();
[[nodiscard]] Rows measureRebuilds();
[[nodiscard]] Rows measureFirstPoints();
[[nodiscard]] Rows measurePlanning();
[[nodiscard]] Rows measureDemos();
[[nodiscard]] Rows measureResults();
[[nodiscard]] Rows measureLargeTrace();
// Nothing without a GPU.
[[nodiscard]] Rows measureNoise();

[[nodiscard]] inline QString timeText(Seconds time)
{
    return formatValue(time.count(), Unit::Time);
}

[[nodiscard]] inline Seconds medianOf(QList<Seconds> times)
{
    std::ranges::sort(times);
    return times[times.size() / 2];
}

template <typename Work>
[[nodiscard]] Seconds medianTime(Work work)
{
    QList<Seconds> times;
    for (int round = 0; round < 5; ++round) {
        const auto started = std::chrono::steady_clock::now();
        work();
        times << std::chrono::steady_clock::now() - started;
    }
    return medianOf(times);
}

} // namespace warpdesk::benchmark
