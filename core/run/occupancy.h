#pragma once

#include "core/run/chart.h"

namespace warpdesk {

// Its kernels, each once, though it may run on several kinds of data.
[[nodiscard]] QList<Series> occupancySteps(const Lesson& lesson);

// One kernel's occupancy against the block size, what limits it, and the times that were measured. `step` is a series
// id, or empty for the first.
void fillOccupancy(Chart& chart, const Run& run, const QString& step);

// Block sizes that show the teeth of the curve, as a sweep takes them.
inline constexpr const char* telltaleBlockSizes = "32, 64, 96, 128, 192, 256, 384, 512, 640, 768, 896, 1024";

} // namespace warpdesk
