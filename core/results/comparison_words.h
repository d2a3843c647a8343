#pragma once

#include "core/results/comparison.h"

namespace warpdesk {

// Such as "2.1× faster" or "within noise".
[[nodiscard]] QString describeStanding(const Placing& placing);
// The same, and whether its Run was cut short.
[[nodiscard]] QString describeVerdict(const Placing& placing, const Run& run);
[[nodiscard]] QString comparisonTitle(const Comparison& comparison);
// One sentence on the whole.
[[nodiscard]] QString interpret(const Comparison& comparison);
[[nodiscard]] QString explainNoise();

// Each has a header. The first has a row for each Run, and the second for each series, with a column for each Run.
// That one is empty unless there are just a few.
[[nodiscard]] QList<QStringList> placingsTable(const Comparison& comparison);
[[nodiscard]] QList<QStringList> everySeriesTable(const Comparison& comparison);

} // namespace warpdesk
