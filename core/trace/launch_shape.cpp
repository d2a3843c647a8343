#include "core/trace/launch_shape.h"

namespace warpdesk {
namespace {

int roundedUp(int value, int unit)
{
    return (value + unit - 1) / unit * unit;
}

} // namespace

int warpsIn(const Dimensions& block)
{
    return roundedUp(static_cast<int>(block.count()), threadsInWarp) / threadsInWarp;
}

std::optional<Residence> residenceOf(const Operation& kernel, const TracedGpu& gpu)
{
    if (gpu.warps == 0)
        return std::nullopt;
    // The units in which a multiprocessor hands things out, as NVIDIA's occupancy calculator has them.
    constexpr int quarters = 4;
    constexpr int registerUnit = 256;
    const bool isAmpereOrLater = gpu.major >= 8;
    const int sharedBytes = roundedUp(kernel.sharedBytes + (isAmpereOrLater ? 1024 : 0), isAmpereOrLater ? 128 : 256);
    const int warpRegisters = roundedUp(std::max(kernel.registers, 1) * threadsInWarp, registerUnit);
    const int warps = warpsIn(kernel.block);

    using enum ResidencyLimit;
    const auto [blocks, limit] = std::min({std::pair(gpu.warps / warps, Warps), std::pair(gpu.blocks, Blocks),
        std::pair(gpu.registers / quarters / warpRegisters * quarters / warps, Registers),
        std::pair(gpu.sharedBytes / std::max(sharedBytes, 1), SharedMemory)});
    const int resident = std::max(blocks, 1); // since it did run
    return Residence{resident, std::min(1.0, static_cast<double>(resident) * warps / gpu.warps), limit};
}

} // namespace warpdesk
