#pragma once

#include "core/trace/trace.h"

#include <QHash>

namespace warpdesk {

// Collects a Trace's estimates, so that a loop's launches share one.
class EstimatePool {
public:
    // Returns the number for the launch's Activity::detail.
    [[nodiscard]] int add(LaunchEstimate estimate, const Activity& launch);
    [[nodiscard]] const QList<LaunchEstimate>& estimates() const { return m_estimates; }

private:
    QList<LaunchEstimate> m_estimates;
    QMultiHash<size_t, int> m_numbers; // by their hashes
    QHash<int, Nanoseconds> m_longest; // of each operation
};

} // namespace warpdesk
