// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

#include "../cuda_runtime_api.h"
#include "launch.h"

#include <utility>

// The runtime's C++ overloads that take kernels.
namespace warpdesk_emu {

template <typename... Parameters, size_t... indices>
WARPDESK_EMU_INLINE void callWith(void (*kernel)(Parameters...), void** arguments, std::index_sequence<indices...>)
{
    kernel(*static_cast<std::remove_reference_t<Parameters>*>(arguments[indices])...);
}

// Refuses the attributes that the emulator cannot honour.
bool asksForCooperation(const cudaLaunchConfig_t& config);

} // namespace warpdesk_emu

template <typename... Parameters>
WARPDESK_EMU_INLINE cudaError_t cudaLaunchKernel(void (*kernel)(Parameters...), dim3 grid, dim3 block, void** arguments,
    size_t sharedBytes = 0, cudaStream_t stream = nullptr)
{
    const warpdesk_emu::Launch launch(grid, block, sharedBytes, stream);
    warpdesk_emu::callWith(kernel, arguments, std::index_sequence_for<Parameters...>());
    return launch.result();
}

template <typename... Parameters>
WARPDESK_EMU_INLINE cudaError_t cudaLaunchCooperativeKernel(void (*kernel)(Parameters...), dim3 grid, dim3 block,
    void** arguments, size_t sharedBytes = 0, cudaStream_t stream = nullptr)
{
    warpdesk_emu::Launch launch(grid, block, sharedBytes, stream);
    launch.isCooperative = true;
    warpdesk_emu::callWith(kernel, arguments, std::index_sequence_for<Parameters...>());
    return launch.result();
}

template <typename... Parameters, typename... Arguments>
WARPDESK_EMU_INLINE cudaError_t cudaLaunchKernelEx(
    const cudaLaunchConfig_t* config, void (*kernel)(Parameters...), Arguments&&... arguments)
{
    warpdesk_emu::Launch launch(config->gridDim, config->blockDim, config->dynamicSmemBytes, config->stream);
    launch.isCooperative = warpdesk_emu::asksForCooperation(*config);
    kernel(static_cast<Arguments&&>(arguments)...);
    return launch.result();
}

#ifdef __CUDACC__
// These let a GPU begin a kernel before the one ahead of it has ended. Here that one has always ended.
WARPDESK_EMU_INLINE void cudaTriggerProgrammaticLaunchCompletion() { }
WARPDESK_EMU_INLINE void cudaGridDependencySynchronize() { }
#endif

template <typename Function>
WARPDESK_EMU_INLINE cudaError_t cudaFuncSetAttribute(Function* kernel, cudaFuncAttribute attribute, int value)
{
    return cudaFuncSetAttribute((const void*)kernel, attribute, value);
}

template <typename Function>
WARPDESK_EMU_INLINE cudaError_t cudaFuncGetAttributes(cudaFuncAttributes* attributes, Function* kernel)
{
    return cudaFuncGetAttributes(attributes, (const void*)kernel);
}

template <typename Function>
WARPDESK_EMU_INLINE cudaError_t cudaFuncSetCacheConfig(Function* kernel, cudaFuncCache preference)
{
    return cudaFuncSetCacheConfig((const void*)kernel, preference);
}

template <typename Function>
WARPDESK_EMU_INLINE cudaError_t cudaFuncSetSharedMemConfig(Function*, cudaSharedMemConfig banks)
{
    return cudaDeviceSetSharedMemConfig(banks);
}

template <typename Function>
WARPDESK_EMU_INLINE cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessor(
    int* blocks, Function* kernel, int blockSize, size_t dynamicSharedBytes)
{
    return cudaOccupancyMaxActiveBlocksPerMultiprocessor(blocks, (const void*)kernel, blockSize, dynamicSharedBytes);
}

template <typename Function>
WARPDESK_EMU_INLINE cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(
    int* blocks, Function* kernel, int blockSize, size_t dynamicSharedBytes, unsigned flags)
{
    return cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(
        blocks, (const void*)kernel, blockSize, dynamicSharedBytes, flags);
}

template <typename Function>
WARPDESK_EMU_INLINE cudaError_t cudaOccupancyAvailableDynamicSMemPerBlock(
    size_t* bytes, Function* kernel, int blocks, int blockSize)
{
    return cudaOccupancyAvailableDynamicSMemPerBlock(bytes, (const void*)kernel, blocks, blockSize);
}

// The largest block among those that keep the most threads on a multiprocessor.
template <typename Function, typename SharedBytesFor>
cudaError_t cudaOccupancyMaxPotentialBlockSizeVariableSMem(
    int* fullGrid, int* blockSize, Function* kernel, SharedBytesFor sharedBytesFor, int largestBlock = 0)
{
    int processors = 0;
    cudaError_t status = cudaDeviceGetAttribute(&processors, cudaDevAttrMultiProcessorCount, 0);
    cudaFuncAttributes attributes = {};
    if (status == cudaSuccess)
        status = cudaFuncGetAttributes(&attributes, kernel);
    if (largestBlock <= 0 || largestBlock > attributes.maxThreadsPerBlock)
        largestBlock = attributes.maxThreadsPerBlock;
    int mostThreads = 0;
    *fullGrid = *blockSize = 0;
    for (int threads = largestBlock; threads > 0 && status == cudaSuccess; threads = (threads - 1) / 32 * 32) {
        int blocks = 0;
        status = cudaOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, kernel, threads, sharedBytesFor(threads));
        if (blocks * threads > mostThreads) {
            mostThreads = blocks * threads;
            *fullGrid = blocks * processors;
            *blockSize = threads;
        }
    }
    return status;
}

template <typename Function>
cudaError_t cudaOccupancyMaxPotentialBlockSize(
    int* fullGrid, int* blockSize, Function* kernel, size_t dynamicSharedBytes = 0, int largestBlock = 0)
{
    return cudaOccupancyMaxPotentialBlockSizeVariableSMem(
        fullGrid, blockSize, kernel, [=](int) { return dynamicSharedBytes; }, largestBlock);
}

template <typename Function>
cudaError_t cudaOccupancyMaxPotentialBlockSizeWithFlags(
    int* fullGrid, int* blockSize, Function* kernel, size_t dynamicSharedBytes = 0, int largestBlock = 0, unsigned = 0)
{
    return cudaOccupancyMaxPotentialBlockSize(fullGrid, blockSize, kernel, dynamicSharedBytes, largestBlock);
}
