#pragma once

#include "core/run/chart.h"

namespace warpdesk {

// One sentence on what the curves on show say. Empty until there is something to say.
[[nodiscard]] QString interpret(const Run& run, View view, const Chart& chart);

} // namespace warpdesk
