// SPDX-License-Identifier: MIT
#pragma once

#include "emu/graph_types.h"

namespace warpdesk_emu {

// A graph's memset, whose elements may be wider than a byte.
cudaError_t fillElements(const cudaMemsetParams& fill, cudaStream_t stream);

} // namespace warpdesk_emu
