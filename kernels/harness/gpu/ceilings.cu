// SPDX-License-Identifier: MIT
// The two roofs of a roofline, measured on this card in this run.
#include "harness/gpu/survey.cuh"

#ifdef __WARPDESK_EMULATOR__

void bench::surveyCeilings() { } // the emulator has no ceilings, and compiling these kernels would only cost time

#else

#include "harness/gpu/arithmetic_load.cuh"
#include "harness/memory.h"

namespace bench {
namespace {

constexpr unsigned quadsPerReader = 8;

// Only reads, which memory does fastest. It counts the blocks that saw nothing but the expected word.
__global__ void readAll(const uint4* quads, unsigned word, unsigned* intactBlocks)
{
    const uint4* own = quads + std::size_t{blockIdx.x} * blockDim.x * quadsPerReader + threadIdx.x;
    unsigned differences = 0;
    for (unsigned i = 0; i < quadsPerReader; ++i) {
        const uint4 quad = own[i * blockDim.x];
        differences |= (quad.x ^ word) | (quad.y ^ word) | (quad.z ^ word) | (quad.w ^ word);
    }
    if (__syncthreads_and(differences == 0) && threadIdx.x == 0)
        atomicAdd(intactBlocks, 1U);
}

Seconds bestTimeOf(const Step& step)
{
    verifyStep(step, 0);
    Seconds best = Seconds::max();
    for (int sample = 0; sample < 7; ++sample)
        best = std::min(best, step.timer.time(step.work).total);
    return best;
}

double measureMemoryCeiling(Timer& timer)
{
    constexpr unsigned blockSize = 256;
    constexpr std::size_t bytesPerBlock = blockSize * quadsPerReader * sizeof(uint4);
    const double room = gpu().sharesHostMemory() ? spareDeviceBytes() : gpu().freeBytes();
    const auto blocks = static_cast<unsigned>(std::clamp(room / 4, 0x1p20, 0x1p32) / bytesPerBlock);
    DeviceArray<uint4> quads(blocks * bytesPerBlock / sizeof(uint4));
    quads.fillBytes(0x5A);
    DeviceArray<unsigned> intactBlocks(1);
    HostArray<unsigned> counted(1), expected(1);
    expected[0] = blocks;
    DeviceCheck<unsigned> check(intactBlocks, counted, expected);
    const Action read = [&] {
        intactBlocks.fillBytes(0);
        readAll<<<blocks, blockSize>>>(quads.data(), 0x5A5A5A5A, intactBlocks.data());
    };
    return static_cast<double>(quads.bytes()) / bestTimeOf({"memory-ceiling", timer, check, {read}}).count();
}

} // namespace

void surveyCeilings()
{
    if (cudaBuild().deviceDebug) // unoptimised kernels would find a false ceiling
        return;
    KernelTimer events;
    const double bytesPerSecond = measureMemoryCeiling(events);
    ArithmeticLoad<RealArithmetic<float>> load(events, std::chrono::milliseconds(3));
    const Step arithmetic = load.step("arithmetic-ceiling");
    reportCeilings({bytesPerSecond, *arithmetic.operations / bestTimeOf(arithmetic).count()});
}

} // namespace bench

#endif
