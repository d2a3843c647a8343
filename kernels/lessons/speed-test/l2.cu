// SPDX-License-Identifier: MIT
// The L2 cache's rates, for reading and for atomics, which it carries out.
#include "probe.cuh"
#include "speed_test.h"

namespace speed_test {

using namespace bench;

constexpr unsigned wordsPerSector = 8;

// __ldcg keeps nothing in L1. No two threads read the same quad, since a chip may merge such reads on their way.
__global__ void readRoundAndRound(const uint4* quads, unsigned quadsEach, unsigned reads, unsigned* sums)
{
    unsigned sum = 0;
    for (unsigned read = 0; read < reads; ++read) {
        const uint4 quad = __ldcg(quads + (read & (quadsEach - 1)) * gridDim.x * blockDim.x + threadInGrid());
        sum += quad.x + quad.y + quad.z + quad.w;
    }
    sums[threadInGrid()] = sum;
}

// Of floats, since the compiler would merge a warp's integer additions into one.
__global__ void addToOneAddress(float* total)
{
    atomicAdd(total, 1.0F);
}

__global__ void addToOwnSectors(unsigned* words, unsigned sectors)
{
    for (unsigned word = 0; word < wordsPerSector; ++word)
        atomicAdd(words + (threadInGrid() & (sectors - 1)) * wordsPerSector + word, 1U);
}

// A power of two that stays in the L2, even where each half of the chip keeps its own copy.
unsigned bytesThatFitL2()
{
    const auto quarter = static_cast<unsigned>(deviceAttribute(cudaDevAttrL2CacheSize)) / 4;
    unsigned bytes = 1U << 14;
    while (2 * bytes <= onCard(std::min(quarter, 8U << 20), 0))
        bytes *= 2;
    return bytes;
}

void measureL2Reads(const Trial& trial, Timer& timer)
{
    // This comes to 32 KiB for each multiprocessor, which fits in any card's L2.
    constexpr unsigned quadsEach = 4;
    const unsigned blocks = onCard(2 * deviceAttribute(cudaDevAttrMultiProcessorCount), 2), reads = onCard(4096, 8);
    const std::size_t threads = std::size_t{blocks} * probeBlockSize;
    DeviceArray<uint4> quads(threads * quadsEach);
    quads.fillBytes(1);
    Answers<unsigned> sums(threads, 0x01010101U * 4 * reads);
    // The bytes count as operations, since a rate of bytes above the memory's peak would be withheld as impossible.
    const double bytes = static_cast<double>(threads * sizeof(uint4)) * reads;
    trial.measure({sums.step("l2-read", timer, bytes,
        [&] { readRoundAndRound<<<blocks, probeBlockSize>>>(quads.data(), quadsEach, reads, sums.data()); })});
}

void measureAtomics(const Trial& trial, Timer& timer)
{
    const unsigned threads = onCard(1U << 19, 512);
    Answers<float> total(1, static_cast<float>(threads));
    trial.measure({total.addingStep("contended-atomics", timer, threads,
        [&] { addToOneAddress<<<threads / probeBlockSize, probeBlockSize>>>(total.data()); })});

    const unsigned words = bytesThatFitL2() / sizeof(unsigned), sectors = words / wordsPerSector;
    const unsigned laps = onCard(64, 2);
    Answers<unsigned> counts(words, laps);
    trial.measure({counts.addingStep("scattered-atomics", timer, static_cast<double>(words) * laps,
        [&] { addToOwnSectors<<<sectors / probeBlockSize * laps, probeBlockSize>>>(counts.data(), sectors); })});
}

void measureL2(const Trial& trial)
{
    KernelTimer events;
    measureL2Reads(trial, events);
    measureAtomics(trial, events);
}

} // namespace speed_test
