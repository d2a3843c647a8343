// SPDX-License-Identifier: MIT
#pragma once

#include "runtime/graph.h"

namespace warpdesk_emu {

// Makes what a program has described, by capturing the ordinary call that does the same.
[[nodiscard]] cudaError_t makeOperation(Operation& operation, cudaGraphNodeParams node, bool isCooperative);

} // namespace warpdesk_emu
