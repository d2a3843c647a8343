#pragma once

#include "core/results/guard.h"

namespace warpdesk {

// Returns a header, then a row for each series that was compared. It is empty if there is none.
[[nodiscard]] QList<QStringList> guardTable(const Guard& guard);
// Says why each Run that did not pass did not, and ends with the outcome.
[[nodiscard]] QStringList explainGuard(const Guard& guard);

} // namespace warpdesk
