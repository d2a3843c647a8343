// SPDX-License-Identifier: MIT
#pragma once

#include "runtime/graph.h"

namespace warpdesk_emu {

// Changes what one of the original graph's nodes does in later launches.
[[nodiscard]] cudaError_t setOperation(cudaGraphExec_t executable, cudaGraphNode_t node, const Operation& operation);
void destroyExecutables();

} // namespace warpdesk_emu
