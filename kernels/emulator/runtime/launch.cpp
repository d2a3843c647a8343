// SPDX-License-Identifier: MIT
#include "runtime/capture.h"
#include "runtime/checks.h"
#include "runtime/device_library.h"
#include "runtime/device_limits.h"
#include "runtime/failures.h"
#include "runtime/kernel_attributes.h"
#include "runtime/platform.h"

#include <algorithm>
#include <cstring>

namespace warpdesk_emu {
namespace {

thread_local const Launch* innermostLaunch = nullptr;

bool fits(dim3 size, dim3 limit)
{
    return size.x - 1 < limit.x && size.y - 1 < limit.y && size.z - 1 < limit.z;
}

bool isValid(const Launch& launch, const Kernel& kernel, Site wrapper)
{
    const dim3 block = launch.block;
    const Address function = hasSharedLimits() ? platform::functionAround(static_cast<Address>(wrapper)) : 0;
    return fits(launch.grid, {widestGrid, tallestGrid, tallestGrid})
        && fits(block, {mostThreadsPerBlock, mostThreadsPerBlock, deepestBlock})
        && block.x * block.y * block.z <= std::min(kernel.mostThreads, mostThreadsPerBlock)
        && kernel.staticSharedBytes <= usualSharedBytes
        && launch.sharedBytes <= dynamicSharedLimit(function, kernel.staticSharedBytes);
}

bool fitsAtOnce(const Launch& launch, const Kernel& kernel)
{
    constexpr unsigned processors = 132; // an H100's, since programs hard-code grids that fit a real card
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
    checks::runLaunch(kernel, launch, *ticket, wrapper);
    orderKernelOutput();
    return cudaSuccess;
}

// The arguments are copied now, as bytes.
Operation operationFor(const Launch& launch, const Kernel& kernel, Site wrapper)
{
    struct alignas(256) Piece {
        std::array<char, 256> bytes;
    };
    std::vector<Piece> arguments(kernel.argumentBytes / sizeof(Piece) + 1);
    std::memcpy(arguments.data(), kernel.arguments, kernel.argumentBytes);
    const cudaKernelNodeParams node{pointerTo(platform::functionAround(static_cast<Address>(wrapper))), launch.grid,
        launch.block, static_cast<unsigned>(launch.sharedBytes), hiddenArguments(), nullptr};
    const auto replay = [=, isCooperative = launch.isCooperative](cudaStream_t stream) {
        Launch again(node.gridDim, node.blockDim, node.sharedMemBytes, stream);
        again.isCooperative = isCooperative;
        again.taken = true;
        Kernel same = kernel;
        same.arguments = arguments.data();
        return run(again, same, wrapper);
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

cudaError_t launchByAddress(const cudaLaunchConfig_t& config, bool isCooperative, const void* kernel, void** arguments)
{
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
    launch->status = apiCall([&] { return submitLaunch(*launch, kernel, wrapper); });
    if (launch->status != cudaSuccess && !noteErrorLost() && !holdsUnnoticedFailure())
        holdFailure(Finding{"launch-failed",
            {placeOf(traceOfLaunch(wrapper)), cudaGetErrorName(launch->status), describe(launch->grid),
                describe(launch->block), std::to_string(launch->sharedBytes)}});
}

} // namespace warpdesk_emu

using namespace warpdesk_emu;

cudaError_t cudaLaunchKernel(
    const void* kernel, dim3 grid, dim3 block, void** arguments, size_t sharedBytes, cudaStream_t stream)
{
    return launchByAddress({grid, block, sharedBytes, stream, nullptr, 0}, false, kernel, arguments);
}

cudaError_t cudaLaunchCooperativeKernel(
    const void* kernel, dim3 grid, dim3 block, void** arguments, size_t sharedBytes, cudaStream_t stream)
{
    return launchByAddress({grid, block, sharedBytes, stream, nullptr, 0}, true, kernel, arguments);
}

cudaError_t cudaLaunchKernelExC(const cudaLaunchConfig_t* config, const void* kernel, void** arguments)
{
    return config != nullptr ? launchByAddress(*config, asksForCooperation(*config), kernel, arguments)
                             : recorded(cudaErrorInvalidValue);
}
