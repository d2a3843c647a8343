// SPDX-License-Identifier: MIT
#include "runtime/capture.h"
#include "runtime/child_launches.h"
#include "runtime/device_limits.h"
#include "runtime/device_runtime.h"
#include "runtime/failures.h"
#include "runtime/kernel_attributes.h"
#include "runtime/platform.h"

#include <algorithm>

namespace warpdesk_emu {
namespace {

thread_local const Launch* innermostLaunch = nullptr;

bool fits(dim3 size, dim3 limit)
{
    return size.x - 1 < limit.x && size.y - 1 < limit.y && size.z - 1 < limit.z;
}

// A checked block calls the twin of a kernel's function, whose address the program has set no limit for.
std::size_t dynamicSharedLimitOf(const Kernel& kernel, Site wrapper)
{
    if (hasSharedLimits() && isOnDevice)
        return card().mostSharedBytes - kernel.staticSharedBytes;
    const Address function = hasSharedLimits() ? platform::functionAround(static_cast<Address>(wrapper)) : 0;
    return dynamicSharedLimit(function, kernel.staticSharedBytes);
}

bool isValid(const Launch& launch, const Kernel& kernel, Site wrapper)
{
    const dim3 block = launch.block;
    return fits(launch.grid, {widestGrid, tallestGrid, tallestGrid})
        && fits(block, {mostThreadsPerBlock, mostThreadsPerBlock, deepestBlock})
        && block.x * block.y * block.z <= std::min(kernel.mostThreads, mostThreadsPerBlock)
        && kernel.staticSharedBytes <= usualSharedBytes && launch.sharedBytes <= dynamicSharedLimitOf(kernel, wrapper);
}

bool fitsAtOnce(const Launch& launch, const Kernel& kernel)
{
    // With no card, an H100's, since programs hard-code grids that fit a real one.
    const unsigned processors = timeline != nullptr ? timeline->properties().multiprocessors : 132;
    const std::uint64_t blocksEach = card().residentBlocks(
        launch.block.x * launch.block.y * launch.block.z, kernel.staticSharedBytes + launch.sharedBytes);
    return std::uint64_t{launch.grid.x} * launch.grid.y * launch.grid.z <= blocksEach * processors;
}

cudaError_t run(const Launch& launch, const Kernel& kernel, Site wrapper)
{
    const std::optional<Ticket> ticket = enqueue(launch.stream);
    if (!ticket)
        return cudaErrorInvalidResourceHandle;
    countDeviceWork();
    if (timeline != nullptr)
        timeline->beginKernel();
    runFamily(kernel, launch, *ticket, wrapper);
    if (timeline != nullptr)
        timeline->endLaunch(kernel, launch);
    return cudaSuccess;
}

// The arguments are copied now, as bytes.
Operation operationFor(const Launch& launch, const Kernel& kernel, Site wrapper)
{
    const cudaKernelNodeParams node{pointerTo(platform::functionAround(static_cast<Address>(wrapper))), launch.grid,
        launch.block, static_cast<unsigned>(launch.sharedBytes), hiddenArguments(), nullptr};
    const auto replay = [=, kept = KeptKernel(kernel), isCooperative = launch.isCooperative](cudaStream_t stream) {
        Launch again(node.gridDim, node.blockDim, node.sharedMemBytes, stream);
        again.isCooperative = isCooperative;
        again.taken = true;
        return run(again, kept.get(), wrapper);
    };
    return {nodeOf(cudaGraphNodeTypeKernel, &cudaGraphNodeParams::kernel, node), replay, traceOfLaunch(wrapper),
        nullptr, launch.isCooperative};
}

cudaError_t submitLaunch(const Launch& launch, const Kernel& kernel, Site wrapper)
{
    cudaError_t status = validIf(isValid(launch, kernel, wrapper));
    if (status == cudaSuccess && launch.isCooperative)
        status = validIf(fitsAtOnce(launch, kernel), cudaErrorCooperativeLaunchTooLarge);
    if (!isCapturing(launch.stream))
        return status == cudaSuccess ? submit(launch.stream, [&](cudaStream_t) { return run(launch, kernel, wrapper); })
                                     : status;
    CUstream_st& stream = *findStream(launch.stream);
    return status == cudaSuccess ? record(stream, operationFor(launch, kernel, wrapper))
                                 : invalidate(*stream.captured.capture, status);
}

cudaError_t submitChild(const Launch& launch, const Kernel& kernel, Site wrapper)
{
    return recorded(
        isValid(launch, kernel, wrapper) ? launchInKernel(kernel, launch, wrapper) : cudaErrorInvalidConfiguration);
}

// Parents often launch a child for each list of work, even if that is empty.
bool losesWork(const Launch& launch)
{
    const bool isEmpty = std::min({launch.grid.x, launch.grid.y, launch.grid.z, launch.block.x}) == 0;
    return launch.status != cudaSuccess && !(isOnDevice && isEmpty);
}

cudaError_t launchByAddress(const cudaLaunchConfig_t& config, bool isCooperative, const void* kernel, void** arguments)
{
    if (isOnDevice)
        refuse("launching a kernel by its address from within a kernel");
    const KernelInfo* info = kernelAt(kernel);
    if (kernel == nullptr)
        return recorded(cudaErrorInvalidDeviceFunction);
    if (info == nullptr)
        refuse("launching an address that it does not know to be a __global__ function's");
    if (arguments == nullptr && info->parameterCount > 0)
        return recorded(cudaErrorInvalidValue);
    Launch launch(config.gridDim, config.blockDim, config.dynamicSmemBytes, config.stream);
    launch.isCooperative = isCooperative;
    info->call(kernel, arguments);
    return launch.result();
}

} // namespace

// The other attributes only allow a GPU to go faster.
bool asksForCooperation(const cudaLaunchConfig_t& config)
{
    bool asks = false;
    for (unsigned i = 0; i < config.numAttrs; ++i) {
        const cudaLaunchAttributeValue& value = config.attrs[i].val;
        if (config.attrs[i].id == cudaLaunchAttributeCooperative)
            asks = value.cooperative != 0;
        if (config.attrs[i].id == cudaLaunchAttributeClusterDimension
            && std::max({value.clusterDim.x, value.clusterDim.y, value.clusterDim.z}) > 1)
            refuse("thread block clusters (cudaLaunchAttributeClusterDimension)");
    }
    return asks;
}

Launch::Launch(dim3 gridSize, dim3 blockSize, size_t dynamicSharedBytes, cudaStream_t onStream)
    : grid(gridSize)
    , block(blockSize)
    , sharedBytes(dynamicSharedBytes)
    , stream(onStream)
    , outer(isOnDevice ? nullptr : std::exchange(innermostLaunch, this))
{
    if (isOnDevice)
        beginLaunchInKernel(*this);
}

Launch::~Launch()
{
    if (isOnDevice)
        endLaunchInKernel(*this);
    else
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

void launch(const volatile RunThreads& fast, const volatile RunThreads* checked, const void* arguments,
    size_t argumentBytes, unsigned mostThreads, const size_t& sharedBytes)
{
    const Site wrapper = WARPDESK_EMU_CALLER;
    const ApiCall call("cudaLaunchKernel");
    const InRuntime inRuntime;
    const Kernel kernel{
        fast, checked != nullptr ? *checked : nullptr, arguments, argumentBytes, mostThreads, sharedBytes};
    const Launch* const launch = isOnDevice ? innermostLaunchInKernel() : innermostLaunch;
    if (launch == nullptr || launch->taken)
        stop({"not-launched", {placeOf(traceOfLaunch(wrapper))}});
    launch->taken = true;
    launch->status = isOnDevice ? submitChild(*launch, kernel, wrapper)
                                : apiCall([&] { return submitLaunch(*launch, kernel, wrapper); });
    if (losesWork(*launch) && !noteErrorLost() && !holdsUnnoticedFailure())
        holdFailure(Finding{"launch-failed",
            {placeOf(traceOfLaunch(wrapper)), cudaGetErrorName(launch->status), describe(launch->grid),
                describe(launch->block), std::to_string(launch->sharedBytes)}});
}

} // namespace warpdesk_emu

using namespace warpdesk_emu;

cudaError_t cudaLaunchKernel(
    const void* kernel, dim3 grid, dim3 block, void** arguments, size_t sharedBytes, cudaStream_t stream)
{
    const ApiCall call;
    return launchByAddress({grid, block, sharedBytes, stream, nullptr, 0}, false, kernel, arguments);
}

cudaError_t cudaLaunchCooperativeKernel(
    const void* kernel, dim3 grid, dim3 block, void** arguments, size_t sharedBytes, cudaStream_t stream)
{
    const ApiCall call;
    return launchByAddress({grid, block, sharedBytes, stream, nullptr, 0}, true, kernel, arguments);
}

cudaError_t cudaLaunchKernelExC(const cudaLaunchConfig_t* config, const void* kernel, void** arguments)
{
    const ApiCall call;
    return config != nullptr ? launchByAddress(*config, asksForCooperation(*config), kernel, arguments)
                             : recorded(cudaErrorInvalidValue);
}
