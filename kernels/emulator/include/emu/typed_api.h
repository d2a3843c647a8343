// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

#include "../cuda_runtime_api.h"
#include "debug_notes.h"
#include "launch.h"

#include <utility>

// The runtime's C++ overloads, which take typed pointers, variables and kernels.
namespace warpdesk_emu {

template <typename Value>
WARPDESK_EMU_INLINE void** untyped(Value** pointer)
{
    return (void**)pointer;
}

template <typename Variable>
WARPDESK_EMU_INLINE const void* symbolOf(const Variable& variable)
{
    return (const void*)__builtin_addressof(variable);
}

template <typename... Parameters, size_t... indices>
WARPDESK_EMU_INLINE void callWith(void (*kernel)(Parameters...), void** arguments, std::index_sequence<indices...>)
{
    kernel(*static_cast<std::remove_reference_t<Parameters>*>(arguments[indices])...);
}

} // namespace warpdesk_emu

template <typename Value>
WARPDESK_EMU_INLINE cudaError_t cudaMalloc(Value** pointer, size_t bytes)
{
    return cudaMalloc(warpdesk_emu::untyped(pointer), bytes);
}

template <typename Value>
WARPDESK_EMU_INLINE cudaError_t cudaMallocAsync(Value** pointer, size_t bytes, cudaStream_t stream)
{
    return cudaMallocAsync(warpdesk_emu::untyped(pointer), bytes, stream);
}

template <typename Value>
WARPDESK_EMU_INLINE cudaError_t cudaMallocPitch(Value** pointer, size_t* pitch, size_t widthBytes, size_t height)
{
    return cudaMallocPitch(warpdesk_emu::untyped(pointer), pitch, widthBytes, height);
}

template <typename Value>
WARPDESK_EMU_INLINE cudaError_t cudaMallocManaged(Value** pointer, size_t bytes, unsigned flags = cudaMemAttachGlobal)
{
    return cudaMallocManaged(warpdesk_emu::untyped(pointer), bytes, flags);
}

template <typename Value>
WARPDESK_EMU_INLINE cudaError_t cudaHostAlloc(Value** pointer, size_t bytes, unsigned flags)
{
    return cudaHostAlloc(warpdesk_emu::untyped(pointer), bytes, flags);
}

template <typename Value>
WARPDESK_EMU_INLINE cudaError_t cudaMallocHost(Value** pointer, size_t bytes, unsigned flags = 0)
{
    return cudaHostAlloc(pointer, bytes, flags);
}

template <typename Value>
WARPDESK_EMU_INLINE cudaError_t cudaHostGetDevicePointer(Value** onDevice, void* onHost, unsigned flags)
{
    return cudaHostGetDevicePointer(warpdesk_emu::untyped(onDevice), onHost, flags);
}

WARPDESK_EMU_INLINE cudaError_t cudaEventCreate(cudaEvent_t* event, unsigned flags)
{
    return cudaEventCreateWithFlags(event, flags);
}

// As CUDA 13 spells these two.
WARPDESK_EMU_INLINE cudaError_t cudaMemPrefetchAsync(
    const void* pointer, size_t bytes, cudaMemLocation location, unsigned, cudaStream_t stream = nullptr)
{
    return cudaMemPrefetchAsync(
        pointer, bytes, location.type == cudaMemLocationTypeDevice ? location.id : cudaCpuDeviceId, stream);
}

WARPDESK_EMU_INLINE cudaError_t cudaMemAdvise(
    const void* pointer, size_t bytes, cudaMemoryAdvise advice, cudaMemLocation location)
{
    return cudaMemAdvise(
        pointer, bytes, advice, location.type == cudaMemLocationTypeDevice ? location.id : cudaCpuDeviceId);
}

template <typename Variable>
WARPDESK_EMU_INLINE cudaError_t cudaGetSymbolAddress(void** pointer, const Variable& symbol)
{
    return cudaGetSymbolAddress(pointer, warpdesk_emu::symbolOf(symbol));
}

template <typename Variable>
WARPDESK_EMU_INLINE cudaError_t cudaGetSymbolSize(size_t* bytes, const Variable& symbol)
{
    return cudaGetSymbolSize(bytes, warpdesk_emu::symbolOf(symbol));
}

template <typename Variable>
WARPDESK_EMU_INLINE cudaError_t cudaMemcpyToSymbol(const Variable& symbol, const void* from, size_t bytes,
    size_t offset = 0, cudaMemcpyKind kind = cudaMemcpyHostToDevice)
{
    return cudaMemcpyToSymbol(warpdesk_emu::symbolOf(symbol), from, bytes, offset, kind);
}

template <typename Variable>
WARPDESK_EMU_INLINE cudaError_t cudaMemcpyToSymbolAsync(const Variable& symbol, const void* from, size_t bytes,
    size_t offset = 0, cudaMemcpyKind kind = cudaMemcpyHostToDevice, cudaStream_t stream = nullptr)
{
    return cudaMemcpyToSymbolAsync(warpdesk_emu::symbolOf(symbol), from, bytes, offset, kind, stream);
}

template <typename Variable>
WARPDESK_EMU_INLINE cudaError_t cudaMemcpyFromSymbol(
    void* to, const Variable& symbol, size_t bytes, size_t offset = 0, cudaMemcpyKind kind = cudaMemcpyDeviceToHost)
{
    return cudaMemcpyFromSymbol(to, warpdesk_emu::symbolOf(symbol), bytes, offset, kind);
}

template <typename Variable>
WARPDESK_EMU_INLINE cudaError_t cudaMemcpyFromSymbolAsync(void* to, const Variable& symbol, size_t bytes,
    size_t offset = 0, cudaMemcpyKind kind = cudaMemcpyDeviceToHost, cudaStream_t stream = nullptr)
{
    return cudaMemcpyFromSymbolAsync(to, warpdesk_emu::symbolOf(symbol), bytes, offset, kind, stream);
}

template <typename... Parameters>
WARPDESK_EMU_INLINE cudaError_t cudaLaunchKernel(void (*kernel)(Parameters...), dim3 grid, dim3 block, void** arguments,
    size_t sharedBytes = 0, cudaStream_t stream = nullptr)
{
    const warpdesk_emu::Launch launch(grid, block, sharedBytes, stream);
    warpdesk_emu::callWith(kernel, arguments, std::index_sequence_for<Parameters...>());
    return launch.result();
}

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

// The largest block among those that keep the most threads on a multiprocessor.
template <typename Function, typename SharedBytesFor>
cudaError_t cudaOccupancyMaxPotentialBlockSizeVariableSMem(
    int* fullGrid, int* blockSize, Function* kernel, SharedBytesFor sharedBytesFor, int largestBlock = 0)
{
    int processors = 0;
    cudaError_t status = cudaDeviceGetAttribute(&processors, cudaDevAttrMultiProcessorCount, 0);
    int mostThreads = 0;
    *fullGrid = *blockSize = 0;
    for (int threads = largestBlock > 0 && largestBlock < 1024 ? largestBlock : 1024;
         threads > 0 && status == cudaSuccess; threads = (threads - 1) / 32 * 32) {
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
