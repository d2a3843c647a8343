#pragma once

#include "core/agent/uplink.h"

namespace warpdesk {

// Looks at this machine, says that it is ready, and then does the one job that it is given.
[[nodiscard]] std::unique_ptr<AgentRole> makeWorker(const NamedTools& tools);

} // namespace warpdesk
