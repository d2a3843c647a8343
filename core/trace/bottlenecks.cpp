#include "core/trace/evidence.h"

namespace warpdesk {

QList<Bottleneck> findBottlenecks(const Trace& trace, const QList<CallRole>& roles, const TimeSpent& spent)
{
    const Evidence evidence(trace, roles, spent);
    QList<Bottleneck> found
        = bottlenecksInCalls(evidence) + bottlenecksInCopies(evidence) + bottlenecksInKernels(evidence);
    std::ranges::stable_sort(
        found, std::greater(), [](const Bottleneck& each) { return each.saving.value_or(Nanoseconds::max()); });
    return found;
}

} // namespace warpdesk
