// SPDX-License-Identifier: MIT
#pragma once

#include "harness/comparison.h"

namespace streams {

// Each key is scrambled again and again, as a password is before it is stored. This many rounds keep a recent GPU busy
// for about as long as the key takes to cross the link. No round maps two keys to one, so no mistake can fade away.
inline constexpr unsigned rounds = 512;
inline constexpr unsigned shift = 15;
inline constexpr unsigned multiplier = 0x9E3779B1;

// hashes[i] becomes the hash of keys[i]. Both are on the host, and each has room on the GPU.
struct Task {
    unsigned* keys;
    unsigned* hashes;
    unsigned* gpuKeys;
    unsigned* gpuHashes;
    std::size_t count;

    [[nodiscard]] std::size_t bytes() const { return count * sizeof(unsigned); }
    // Up to `most` elements, from `first` on.
    [[nodiscard]] Task part(std::size_t first, std::size_t most) const
    {
        return {keys + first, hashes + first, gpuKeys + first, gpuHashes + first, std::min(most, count - first)};
    }
};

void hashOnCpu(const unsigned* keys, unsigned* hashes, std::size_t count);
void addPageableStep(bench::Comparison& comparison, Task task);
void runPinnedSteps(bench::Comparison& comparison, Task task);

} // namespace streams
