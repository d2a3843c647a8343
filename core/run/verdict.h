#pragma once

#include "core/run/run.h"

namespace warpdesk {

// Whether the results were right. Empty if there are none.
[[nodiscard]] QString describeVerdicts(const Run& run);
[[nodiscard]] bool isAllCorrect(const Run& run);
// And nothing else is known against it, such as a race that happened to give right results.
[[nodiscard]] bool isAllClear(const Run& run);

} // namespace warpdesk
