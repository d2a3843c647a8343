#pragma once

#include "core/results/comparison.h"

// Runs for other programs and people to read, without home folders or user and host names.
namespace warpdesk {

[[nodiscard]] QByteArray runAsJson(const Run& run);
// A row for each point, safe to open in a spreadsheet.
[[nodiscard]] QByteArray runsAsCsv(const QList<RunEntry>& entries);
// As Google Benchmark writes it, so that its tools and dashboards can read it.
[[nodiscard]] QByteArray runsAsGoogleBenchmark(const QList<RunEntry>& entries);
// For `compare --json`.
[[nodiscard]] QJsonObject comparisonAsJson(const Comparison& comparison);

} // namespace warpdesk
