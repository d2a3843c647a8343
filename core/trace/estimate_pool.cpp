#include "core/trace/estimate_pool.h"

namespace warpdesk {
namespace {

// Past this many, only a kernel's longest launch keeps its lines, since its advice rests on that one.
constexpr qsizetype mostEstimatesWithLines = 1000;

} // namespace

int EstimatePool::add(LaunchEstimate estimate, const Activity& launch)
{
    Nanoseconds& longest = m_longest[launch.operation];
    if (launch.span.length() <= longest && m_estimates.size() >= mostEstimatesWithLines)
        estimate.lines.clear();
    longest = std::max(longest, launch.span.length());

    size_t hash = qHashMulti(0, estimate.low.count(), estimate.high.count(), estimate.unknown);
    for (const CostlyLine& line : std::as_const(estimate.lines))
        hash = qHashMulti(hash, line.line, line.share, line.actual);
    for (const int number : m_numbers.values(hash))
        if (m_estimates.at(number - 1) == estimate)
            return number;
    m_estimates << estimate;
    return *m_numbers.insert(hash, static_cast<int>(m_estimates.size()));
}

} // namespace warpdesk
