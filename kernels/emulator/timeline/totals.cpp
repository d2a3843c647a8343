// SPDX-License-Identifier: MIT
#include "timeline/totals.h"

#include "runtime/lasting.h"

#include <algorithm>
#include <set>

namespace warpdesk_emu::timing {
namespace {

struct UnknownNames : std::set<std::string> { }; // which the harness may keep pointers to

} // namespace

void Totals::addKernel(const estimates::KernelEstimate& kernel)
{
    if (!kernel.unknown.empty() && m_unknown == nullptr)
        m_unknown = lasting<UnknownNames>().insert(kernel.unknown).first->c_str();
    add(kernel.seconds, kernel.lowSeconds, kernel.highSeconds);
    m_ofKernels[{kernel.symbol, kernel.limiter}] += kernel.seconds;
}

void Totals::add(double seconds, double lowSeconds, double highSeconds)
{
    m_seconds += seconds;
    m_lowSeconds += lowSeconds;
    m_highSeconds += highSeconds;
}

EstimatedTime Totals::with(double gpuSeconds, double roundTripSeconds) const
{
    const auto costliest = std::max_element(
        m_ofKernels.begin(), m_ofKernels.end(), [](const auto& a, const auto& b) { return a.second < b.second; });
    const char* const limiter = costliest != m_ofKernels.end()
        ? estimates::limiterIds.at(static_cast<std::size_t>(costliest->first.second))
        : nullptr;
    const auto factorOf = [&](double seconds) { return m_seconds > 0 ? seconds / m_seconds : 1; };
    return {gpuSeconds, roundTripSeconds, factorOf(m_lowSeconds), factorOf(m_highSeconds), limiter, m_unknown};
}

} // namespace warpdesk_emu::timing
