#pragma once

#include "core/run/chart.h"

namespace warpdesk {

// Sums up a chart's shown curves in one sentence, which is empty until there is something to say.
[[nodiscard]] QString interpret(const Run& run, View view, const Chart& chart);

} // namespace warpdesk
