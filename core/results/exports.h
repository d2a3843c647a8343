#pragma once

#include "core/results/comparison.h"

// Runs for other programs to read.
namespace warpdesk {

// A row for each point, safe to open in a spreadsheet.
[[nodiscard]] QByteArray runsAsCsv(const QList<RunEntry>& entries);
// As Google Benchmark writes it, so that its tools and dashboards can read it.
[[nodiscard]] QByteArray runsAsGoogleBenchmark(const QList<RunEntry>& entries);
// For `compare --json`.
[[nodiscard]] QJsonObject comparisonAsJson(const Comparison& comparison);

} // namespace warpdesk
