// SPDX-License-Identifier: MIT
#pragma once

namespace transfers {

using PinnedBytes = bench::Owned<Byte*, cudaFreeHost>;

// Pinned pages stay where they are, so the GPU's copy engine reads and writes them directly.
// The copies are the same calls as before. Pinning is slow, so do it once and reuse the memory.
PinnedBytes allocatePinned(std::size_t bytes)
{
    Byte* memory = nullptr;
    bench::checkPinning(cudaMallocHost(&memory, bytes), bytes);
    return PinnedBytes(memory);
}

} // namespace transfers
