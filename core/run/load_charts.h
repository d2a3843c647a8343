#pragma once

#include "core/run/chart.h"

// How a card bears a sustained load.
namespace warpdesk {

// Makes the charts of clocks, power and temperature. One that the card does not report has no curves.
[[nodiscard]] QList<Chart> loadCharts(const Run& run);
// Returns a header, then a row for each reading.
[[nodiscard]] QList<QStringList> loadTable(const Run& run);
// Says whether the card kept its speed under the load.
[[nodiscard]] QString interpretLoad(const Run& run);

} // namespace warpdesk
