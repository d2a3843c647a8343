#pragma once

#include "core/results/history.h"
#include "core/run/chart.h"

namespace warpdesk {

// The start of a commit's id, with a star if the files were edited.
[[nodiscard]] QString shortCommit(const Commit& commit);
[[nodiscard]] Chart historyChart(const History& history);
// For a History with no curves.
[[nodiscard]] QString explainEmptyHistory();

} // namespace warpdesk
