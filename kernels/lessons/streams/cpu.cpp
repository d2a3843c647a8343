// SPDX-License-Identifier: MIT
#include "streams.h"

#include "harness/vectorised.h"

#include <array>

namespace streams {
namespace {

// Each round needs the one before, so a single key would leave the core waiting.
// Many keys side by side fill its vector units.
void hashInBatches(const unsigned* keys, unsigned* hashes, std::size_t count)
{
    std::array<unsigned, 128> batch{};
    for (std::size_t first = 0; first < count; first += batch.size()) {
        const std::size_t length = std::min(batch.size(), count - first);
        std::copy_n(keys + first, length, batch.begin());
        for (unsigned round = 0; round < rounds; ++round)
            for (unsigned& value : batch)
                value = (value ^ (value >> shift)) * multiplier;
        std::copy_n(batch.begin(), length, hashes + first);
    }
}

} // namespace

WARPDESK_VECTORISED_FMA void hashOnCpu(const unsigned* keys, unsigned* hashes, std::size_t count)
{
    bench::withWideVectors([=] { hashInBatches(keys, hashes, count); });
}

} // namespace streams
