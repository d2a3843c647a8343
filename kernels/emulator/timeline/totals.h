// SPDX-License-Identifier: MIT
#pragma once

#include "emu/estimates.h"
#include "estimates/estimate.h"

#include <map>
#include <string>

namespace warpdesk_emu::timing {

// Sums the work between beginEstimate and endEstimate, for its range and its limiter.
class Totals {
public:
    void addKernel(const estimates::KernelEstimate& kernel);
    void add(double seconds, double lowSeconds, double highSeconds);
    [[nodiscard]] EstimatedTime with(double gpuSeconds, double roundTripSeconds) const;

private:
    double m_seconds = 0;
    double m_lowSeconds = 0;
    double m_highSeconds = 0;
    std::map<std::pair<std::string, estimates::Limiter>, double> m_ofKernels;
    const char* m_unknown = nullptr;
};

} // namespace warpdesk_emu::timing
