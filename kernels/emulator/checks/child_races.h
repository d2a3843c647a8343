// SPDX-License-Identifier: MIT
#pragma once

#include "checks/doubts.h"

// A child may run at the same time as the rest of its parent, and as the children in other streams.
namespace warpdesk_emu::checks {

// Its earlier access is by another grid of the running family. With no site, it is where the running thread is now.
void reportChildRace(const Race& race, std::optional<Site> site);

} // namespace warpdesk_emu::checks
