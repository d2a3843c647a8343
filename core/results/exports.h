#pragma once

#include "core/results/comparison.h"
#include "core/results/guard.h"
#include "core/results/history.h"

// Exports of Runs for other programs and people to read, without home folders or user and host names.
namespace warpdesk {

[[nodiscard]] QByteArray runAsJson(const Run& run);
// Exports Runs with a row for each point, safe to open in a spreadsheet.
[[nodiscard]] QByteArray runsAsCsv(const QList<RunEntry>& entries);
// Exports Runs as Google Benchmark writes them, so that its tools and dashboards can read them.
[[nodiscard]] QByteArray runsAsGoogleBenchmark(const QList<RunEntry>& entries);
// Returns a comparison as `compare --json` prints it.
[[nodiscard]] QJsonObject comparisonAsJson(const RunComparison& comparison);
[[nodiscard]] QJsonObject guardAsJson(const Guard& guard);
[[nodiscard]] QJsonObject historyAsJson(const History& history);

} // namespace warpdesk
