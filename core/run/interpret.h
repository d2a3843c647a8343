#pragma once

#include "core/run/chart.h"

namespace warpdesk {

// One sentence on what the curves on show say. Empty until there is something to say.
[[nodiscard]] QString interpret(const Run& run, View view, const Chart& chart);
// Whether the results were right. Empty if there are none.
[[nodiscard]] QString describeVerdicts(const Run& run);
[[nodiscard]] bool isAllCorrect(const Run& run);

} // namespace warpdesk
