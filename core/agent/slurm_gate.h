#pragma once

#include "core/agent/uplink.h"

namespace warpdesk {

// Stays on the login node. It starts another agent through srun, reports its place in the queue, passes the messages
// both ways, and sees to it that no job is left behind.
[[nodiscard]] std::unique_ptr<AgentRole> makeSlurmGate(const Opening& opening);

} // namespace warpdesk
