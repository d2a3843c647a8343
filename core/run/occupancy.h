#pragma once

#include "core/run/chart.h"

namespace warpdesk {

// Gives the most threads that a multiprocessor of the Run's GPU holds, or 0 if that is not known.
[[nodiscard]] int threadSlotsOf(const Run& run);
// Lists a lesson's kernels, each once, though one may run on several kinds of data.
[[nodiscard]] QList<Series> occupancySteps(const Lesson& lesson);
// Tells the user how to give the harness the kernel of a step that lacks an occupancy.
[[nodiscard]] QString howToGetOccupancy(const Series& step);

// Fills a chart with one kernel's occupancy against the block size, what limits it, and the measured times. `step` is a
// series id, or empty for the first that has an occupancy.
void fillOccupancy(Chart& chart, const Run& run, const QString& step);

// Block sizes that show the sawtooth of the occupancy curve, spelt as a sweep takes them.
inline constexpr const char* telltaleBlockSizes = "32, 64, 96, 128, 192, 256, 384, 512, 640, 768, 896, 1024";
// Returns one of the Run's larger sizes to try them at, spelt likewise.
[[nodiscard]] QString sizeForBlockSweep(const Run& run);

} // namespace warpdesk
