#pragma once

#include "core/run/chart.h"

// How a card bears a sustained load.
namespace warpdesk {

// Clocks, power and temperature. One that the card does not report has no curves.
[[nodiscard]] QList<Chart> loadCharts(const Run& run);
// A header, then a row for each reading.
[[nodiscard]] QList<QStringList> loadTable(const Run& run);
// Whether the card kept its speed.
[[nodiscard]] QString interpretLoad(const Run& run);

} // namespace warpdesk
