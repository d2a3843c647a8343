#include "core/machine/gpu.h"

namespace warpdesk {
namespace {

using Id = GpuAttributes::Id;

std::optional<int> lanesOf(const Gpu& gpu, std::optional<int> Chip::*perMultiprocessor)
{
    const std::optional<int> lanes = findChip(gpu.capability).value_or(Chip{}).*perMultiprocessor;
    const int multiprocessors = gpu.attributes[Id::Multiprocessors].value_or(0);
    const bool isKnown = lanes && multiprocessors > 0 && std::in_range<int>(qint64{*lanes} * multiprocessors);
    return isKnown ? std::optional(*lanes * multiprocessors) : std::nullopt;
}

std::optional<double> ifPositive(double value)
{
    return value > 0 ? std::optional(value) : std::nullopt;
}

std::optional<double> peakFlops(const Gpu& gpu, std::optional<int> Chip::*lanes)
{
    // A fused multiply-add counts as two.
    return ifPositive(2e3 * lanesOf(gpu, lanes).value_or(0) * gpu.attributes[Id::ClockKilohertz].value_or(0));
}

} // namespace

std::optional<int> Gpu::cores() const
{
    return lanesOf(*this, &Chip::fp32Lanes);
}

std::optional<double> Gpu::peakBytesPerSecond() const
{
    // Data moves on both edges of the clock.
    return ifPositive(
        2e3 * attributes[Id::MemoryClockKilohertz].value_or(0) * attributes[Id::MemoryBusBits].value_or(0) / 8);
}

std::optional<double> Gpu::peakFp32Flops() const
{
    return peakFlops(*this, &Chip::fp32Lanes);
}

std::optional<double> Gpu::peakFp64Flops() const
{
    return peakFlops(*this, &Chip::fp64Lanes);
}

std::optional<double> Gpu::peakInt32Operations() const
{
    return peakFlops(*this, &Chip::int32Lanes);
}

std::optional<double> Gpu::peakLinkBytesPerSecond() const
{
    // Transfers per second, less each generation's encoding.
    constexpr std::array bitsPerLane{
        2.5e9 * 0.8, 5e9 * 0.8, 8e9 * 128 / 130, 16e9 * 128 / 130, 32e9 * 128 / 130, 64e9 * 242 / 256};
    if (!link || link->generation < 1 || link->generation > std::ssize(bitsPerLane))
        return std::nullopt;
    return ifPositive(bitsPerLane.at(link->generation - 1) / 8 * link->lanes);
}

} // namespace warpdesk
