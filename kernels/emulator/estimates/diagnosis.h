// SPDX-License-Identifier: MIT
#pragma once

#include "estimates/demands.h"
#include "estimates/estimate.h"

// Why a launch takes as long as it does.
namespace warpdesk_emu::estimates {

[[nodiscard]] Limiter limiterOf(const Machine& machine);
[[nodiscard]] std::vector<LineCost> costliestLines(const Machine& machine, Limiter limiter, double seconds);

} // namespace warpdesk_emu::estimates
