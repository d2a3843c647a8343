// SPDX-License-Identifier: MIT
// The clock under load, and the tensor cores.
#include "probe.cuh"
#include "speed_test.h"

namespace speed_test {

using namespace bench;

// Multiplying by one and adding nothing leaves the value as it was, however many rounds there are time for.
__global__ void workForCycles(long long cycles, float one, float zero, float* values)
{
    float value = one;
    for (const long long start = clock64(); clock64() - start < cycles;)
        for (int link = 0; link < 64; ++link)
            value = fmaf(value, one, zero);
    values[threadInGrid()] = value;
}

void measureClock(const Trial& trial, Timer& timer)
{
    // One block for each multiprocessor, so that none waits for its turn.
    const unsigned blocks = onCard(deviceAttribute(cudaDevAttrMultiProcessorCount), 1), threads = onCard(512, 1);
    const unsigned cycles = onCard(1U << 23, 1000);
    Answers<float> values(std::size_t{blocks} * threads, 1);
    trial.measure({values.step(
        "clock", timer, cycles, [&] { workForCycles<<<blocks, threads>>>(cycles, 1, 0, values.data()); })});
}

#ifndef __WARPDESK_EMULATOR__

constexpr int tileSide = 16, tileCount = 4, sumsPerLane = tileSide * tileSide / 32;

// Adds the product of two tiles, whose every register holds `halves`. It is PTX, since mma.h needs CCCL's headers.
__device__ inline void addTileProduct([[maybe_unused]] float (&sums)[sumsPerLane], [[maybe_unused]] unsigned halves)
{
#if __CUDA_ARCH__ >= 700
    asm volatile("wmma.mma.sync.aligned.row.col.m16n16k16.f32.f32 {%0, %1, %2, %3, %4, %5, %6, %7}, "
                 "{%8, %8, %8, %8, %8, %8, %8, %8}, {%8, %8, %8, %8, %8, %8, %8, %8}, {%0, %1, %2, %3, %4, %5, %6, %7};"
                 : "+f"(sums[0]), "+f"(sums[1]), "+f"(sums[2]), "+f"(sums[3]), "+f"(sums[4]), "+f"(sums[5]),
                 "+f"(sums[6]), "+f"(sums[7])
                 : "r"(halves));
#endif
}

// The sums start apart, so that the compiler cannot let one product stand for another.
__global__ void multiplyTiles(unsigned halves, int rounds, float* totals)
{
    float sums[tileCount][sumsPerLane];
    for (int i = 0; i < tileCount * sumsPerLane; ++i)
        sums[i / sumsPerLane][i % sumsPerLane] = static_cast<float>(i);
    for (int round = 0; round < rounds; ++round)
        for (auto& tile : sums)
            addTileProduct(tile, halves);
    float total = 0;
    for (int i = 0; i < tileCount * sumsPerLane; ++i)
        total += sums[i / sumsPerLane][i % sumsPerLane] - static_cast<float>(i);
    totals[threadInGrid()] = total;
}

void measureTensorCores(const Trial& trial, Timer& timer)
{
    cudaFuncAttributes code{};
    CUDA_CHECK(cudaFuncGetAttributes(&code, multiplyTiles));
    if (code.ptxVersion < 70) // the card, or the one that this code was built for, has none
        return;
    constexpr unsigned twoOnes = 0x3C003C00;
    constexpr int rounds = 2048;
    const unsigned blocks = residentBlocks(multiplyTiles, probeBlockSize);
    const std::size_t threads = std::size_t{blocks} * probeBlockSize;
    Answers<float> totals(threads, static_cast<float>(tileCount * sumsPerLane * tileSide * rounds));
    const double operations = 2.0 * tileSide * sumsPerLane * tileCount * rounds * static_cast<double>(threads);
    trial.measure({totals.step("tensor", timer, operations,
        [&] { multiplyTiles<<<blocks, probeBlockSize>>>(twoOnes, rounds, totals.data()); })});
}

#endif

void measureCores(const Trial& trial)
{
    KernelTimer events;
    measureClock(trial, events);
#ifndef __WARPDESK_EMULATOR__
    measureTensorCores(trial, events);
#endif
}

} // namespace speed_test
