// SPDX-License-Identifier: MIT
#include "runtime/api_call.h"
#include "runtime/checks.h"
#include "runtime/device_library.h"
#include "runtime/device_limits.h"
#include "runtime/failures.h"
#include "runtime/lasting.h"
#include "runtime/platform.h"

#include <algorithm>

namespace warpdesk_emu {
namespace {

thread_local const Launch* innermostLaunch = nullptr;

// What cudaFuncSetAttribute has set, by each kernel's address.
struct SharedLimits : std::map<Address, std::size_t> {
    [[nodiscard]] std::size_t of(Address kernel, std::size_t staticBytes = 0) const
    {
        const auto limit = find(kernel);
        return limit != end() ? std::min(limit->second, mostSharedBytes - staticBytes)
                              : usualSharedBytes - std::min(usualSharedBytes, staticBytes);
    }
};

bool fits(dim3 size, dim3 limit)
{
    return size.x - 1 < limit.x && size.y - 1 < limit.y && size.z - 1 < limit.z;
}

bool isValid(const Launch& launch, const Kernel& kernel, Site wrapper)
{
    const dim3 block = launch.block;
    const SharedLimits& limits = lasting<SharedLimits>();
    const Address function = limits.empty() ? 0 : platform::functionAround(static_cast<Address>(wrapper));
    return fits(launch.grid, {widestGrid, tallestGrid, tallestGrid})
        && fits(block, {mostThreadsPerBlock, mostThreadsPerBlock, deepestBlock})
        && block.x * block.y * block.z <= std::min(kernel.mostThreads, mostThreadsPerBlock)
        && kernel.staticSharedBytes <= usualSharedBytes
        && launch.sharedBytes <= limits.of(function, kernel.staticSharedBytes);
}

cudaError_t run(const Launch& launch, const Kernel& kernel, Site wrapper)
{
    if (!isValid(launch, kernel, wrapper))
        return cudaErrorInvalidValue;
    const std::optional<Ticket> ticket = enqueue(launch.stream);
    if (!ticket)
        return cudaErrorInvalidResourceHandle;
    countDeviceWork();
    checks::runLaunch(kernel, launch, *ticket, wrapper);
    orderKernelOutput();
    return cudaSuccess;
}

} // namespace

Launch::Launch(dim3 gridSize, dim3 blockSize, size_t dynamicSharedBytes, cudaStream_t onStream)
    : grid(gridSize)
    , block(blockSize)
    , sharedBytes(dynamicSharedBytes)
    , stream(onStream)
    , outer(std::exchange(innermostLaunch, this))
{
}

Launch::~Launch()
{
    innermostLaunch = outer;
    const InRuntime inRuntime;
    if (!taken && std::uncaught_exceptions() == 0)
        stop(onHost("not-a-kernel"));
}

cudaError_t Launch::result() const
{
    const InRuntime inRuntime;
    if (status != cudaSuccess)
        noteErrorReturned(true);
    return status;
}

void launch(const Kernel& kernel)
{
    const Site wrapper = WARPDESK_EMU_CALLER;
    const InRuntime inRuntime;
    const Launch* const launch = innermostLaunch;
    if (launch == nullptr || launch->taken)
        stop({"not-launched", {placeOf(traceOfLaunch(wrapper))}});
    launch->taken = true;
    launch->status = apiCall([&] { return run(*launch, kernel, wrapper); });
    if (launch->status != cudaSuccess && !noteErrorLost() && !holdsUnnoticedFailure())
        holdFailure(Finding{"launch-failed",
            {placeOf(traceOfLaunch(wrapper)), cudaGetErrorName(launch->status), describe(launch->grid),
                describe(launch->block), std::to_string(launch->sharedBytes)}});
}

} // namespace warpdesk_emu

using namespace warpdesk_emu;

cudaError_t cudaFuncSetAttribute(const void* kernel, cudaFuncAttribute attribute, int value)
{
    return apiCall([&] {
        if (attribute == cudaFuncAttributePreferredSharedMemoryCarveout)
            return validIf(value >= cudaSharedmemCarveoutDefault && value <= cudaSharedmemCarveoutMaxShared);
        const auto bytes = static_cast<std::size_t>(value);
        if (attribute != cudaFuncAttributeMaxDynamicSharedMemorySize || bytes > mostSharedBytes)
            return cudaErrorInvalidValue;
        lasting<SharedLimits>()[addressOf(kernel)] = bytes;
        return cudaSuccess;
    });
}

cudaError_t cudaFuncGetAttributes(cudaFuncAttributes* attributes, const void* kernel)
{
    return apiCall([&] {
        cudaFuncAttributes known{};
        known.maxThreadsPerBlock = mostThreadsPerBlock;
        known.ptxVersion = known.binaryVersion = 90;
        known.maxDynamicSharedSizeBytes = static_cast<int>(lasting<SharedLimits>().of(addressOf(kernel)));
        known.preferredShmemCarveout = cudaSharedmemCarveoutDefault;
        return give(attributes, known);
    });
}

cudaError_t cudaFuncSetCacheConfig(const void* kernel, cudaFuncCache /*preference*/)
{
    return apiCall([&] { return validIf(kernel != nullptr, cudaErrorInvalidDeviceFunction); });
}

cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessor(
    int* blocks, const void* kernel, int blockSize, size_t dynamicSharedBytes)
{
    return apiCall([&] {
        if (blockSize <= 0)
            return cudaErrorInvalidValue;
        const std::size_t threads = roundUp(blockSize, lanesPerWarp);
        if (threads > mostThreadsPerBlock || dynamicSharedBytes > lasting<SharedLimits>().of(addressOf(kernel)))
            return give(blocks, 0);
        const std::size_t byShared
            = (mostSharedBytes + reservedSharedBytes) / (dynamicSharedBytes + reservedSharedBytes);
        return give(blocks,
            static_cast<int>(std::min<std::size_t>({blocksPerProcessor, threadsPerProcessor / threads, byShared})));
    });
}
