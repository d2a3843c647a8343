#pragma once

#include "core/tune/tuning.h"

namespace warpdesk {

// A Tuning as the terminal shows it: the leading rows of its table, a count of the rest, the first cause of each kind
// of failure, and the result.
[[nodiscard]] QString tuningAsText(const Tuning& tuning);

} // namespace warpdesk
