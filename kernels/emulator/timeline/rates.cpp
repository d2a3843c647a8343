// SPDX-License-Identifier: MIT
#include "timeline/rates.h"

#include "estimates/card.h"

namespace warpdesk_emu::timing {
namespace {

using estimates::CardModel;
using estimates::KernelEstimate;
using estimates::Limiter;
using estimates::modelledCard;
using tracer::Direction;
using Units = LibraryWork::Units;

constexpr double usualSpread = 1.4;
constexpr double hostSpread = 2; // of work whose speed depends on the host's processor and memory
constexpr double bytesToFillCard = 1 << 20;

std::size_t bytesIn(const Copy& copy)
{
    return copy.extent.width * copy.extent.height * copy.extent.depth;
}

// Managed memory is wherever the call says.
bool isOnHost(const CopySide& side, bool callSaysHost)
{
    return isManaged(side.allocation) ? callSaysHost : side.allocation == nullptr || isPinned(side.allocation);
}

tracer::Memory hostMemoryOf(const CopySide& side)
{
    if (side.allocation == nullptr)
        return tracer::Memory::Pageable;
    return isManaged(side.allocation) ? tracer::Memory::Managed : tracer::Memory::Pinned;
}

CopyEstimate withinCard(std::size_t bytes, Direction direction)
{
    const CardModel& card = *modelledCard();
    const double moved = static_cast<double>(bytes) * (direction == Direction::None ? 1 : 2);
    const double seconds = card.emptyKernelSeconds + moved / card.memoryBytesPerSecond;
    return {{Engine::Multiprocessors, nanosecondsIn(seconds), moved / bytesToFillCard}, bytes, direction,
        tracer::Memory::None, usualSpread};
}

CopyEstimate overLink(std::size_t bytes, Direction direction, tracer::Memory memory)
{
    const CardModel& card = *modelledCard();
    const bool isDirect = memory == tracer::Memory::Pinned;
    const double rate = isDirect ? card.pinnedBytesPerSecond : card.pageableBytesPerSecond;
    return {{direction == Direction::ToDevice ? Engine::ToDevice : Engine::ToHost,
                nanosecondsIn(card.copySeconds + static_cast<double>(bytes) / rate)},
        bytes, direction, memory, isDirect ? usualSpread : hostSpread};
}

// 0 if the card has no such units.
double multiplyAddsPerSecond(Units units)
{
    const CardModel& card = *modelledCard();
    const double cycles = card.multiprocessors * card.clockHertz;
    switch (units) {
    case Units::Float:
        return cycles * card.floatLanes;
    case Units::Double:
        return cycles * card.doubleLanes;
    case Units::TensorTf32:
        return card.architecture >= 80 ? card.tensorOperationsPerSecond / 4 : cycles * card.floatLanes;
    case Units::TensorHalf:
        return card.tensorOperationsPerSecond / 2;
    case Units::Unknown:
        break;
    }
    return 0;
}

} // namespace

bool isManaged(const Allocation* allocation)
{
    return allocation != nullptr && allocation->space == Space::Managed;
}

bool isPinned(const Allocation* allocation)
{
    return allocation != nullptr && (allocation->space == Space::Pinned || allocation->space == Space::Registered);
}

CopyEstimate estimateCopy(const Copy& copy)
{
    const std::size_t bytes = bytesIn(copy);
    if (!copy.from)
        return withinCard(bytes, Direction::None);
    const bool staysOnHost = copy.kind == cudaMemcpyHostToHost;
    const bool isToHost = isOnHost(copy.to, staysOnHost || copy.kind == cudaMemcpyDeviceToHost);
    const bool isFromHost = isOnHost(*copy.from, staysOnHost || copy.kind == cudaMemcpyHostToDevice);
    if (isToHost && isFromHost)
        return overLink(bytes, Direction::WithinHost, tracer::Memory::None);
    if (isToHost)
        return overLink(bytes, Direction::ToHost, hostMemoryOf(copy.to));
    return isFromHost ? overLink(bytes, Direction::ToDevice, hostMemoryOf(*copy.from))
                      : withinCard(bytes, Direction::WithinDevice);
}

// The roofline is the least that a routine can take. A library comes near it only on large inputs.
KernelEstimate estimateLibraryWork(const LibraryWork& work)
{
    KernelEstimate estimate;
    estimate.symbol = work.function;
    const double rate = multiplyAddsPerSecond(work.units);
    if (rate <= 0) {
        estimate.unknown = work.function;
        return estimate;
    }
    const CardModel& card = *modelledCard();
    double bytes = 0;
    for (const Copy& use : work.uses)
        bytes += static_cast<double>(bytesIn(use));
    const double moving = bytes / card.memoryBytesPerSecond;
    const double computing = work.multiplyAdds / rate;
    const double roofline = std::max(moving, computing);
    const double starting = secondsIn(costs::shortestLibraryKernel);
    estimate.seconds = starting + moving + computing;
    estimate.lowSeconds = card.emptyKernelSeconds + roofline / usualSpread;
    estimate.highSeconds = 2.5 * estimate.seconds;
    if (roofline > starting && moving > computing)
        estimate.limiter = Limiter::MemoryTraffic;
    else if (roofline > starting)
        estimate.limiter = work.units == Units::Double ? Limiter::DoublePrecision : Limiter::Arithmetic;
    return estimate;
}

double secondsToFault(std::size_t bytes)
{
    return static_cast<double>(bytes) / modelledCard()->managedBytesPerSecond;
}

// The kernel may use only a little of mapped memory, so that leaves the low end of its range alone.
void addLinkTime(KernelEstimate& kernel, std::size_t faultedBytes, std::size_t mappedBytes)
{
    const double own = kernel.seconds;
    const double crossing = static_cast<double>(mappedBytes) / modelledCard()->pinnedBytesPerSecond;
    const double faulting = faultedBytes > 0 ? secondsIn(costs::firstFault) + secondsToFault(faultedBytes) : 0;
    const double added = std::max(crossing - own, 0.0) + faulting;
    if (added <= 0 || !kernel.unknown.empty())
        return;
    kernel.seconds += added;
    kernel.lowSeconds += faulting / hostSpread;
    kernel.highSeconds += hostSpread * added;
    if (added > own)
        kernel.limiter = Limiter::MemoryTraffic;
    for (estimates::LineCost& line : kernel.lines)
        line.share *= own / kernel.seconds;
}

} // namespace warpdesk_emu::timing
