#pragma once

#include "core/results/comparison.h"

namespace warpdesk {

// Says how a Run stands against the baseline, such as "2.1× faster" or "within noise".
[[nodiscard]] QString describeStanding(const Placing& placing);
// Says how a Run stands against the baseline, and whether it was cut short.
[[nodiscard]] QString describeVerdict(const Placing& placing, const Run& run);
[[nodiscard]] QString comparisonTitle(const RunComparison& comparison);
// Sums up the whole comparison in one sentence.
[[nodiscard]] QString interpret(const RunComparison& comparison);
[[nodiscard]] QString explainNoise();

// Returns a header, then a row for each Run.
[[nodiscard]] QList<QStringList> placingsTable(const RunComparison& comparison);
// Returns a header, then a row for each series with a column for each Run. It is empty unless there are few Runs.
[[nodiscard]] QList<QStringList> everySeriesTable(const RunComparison& comparison);

} // namespace warpdesk
