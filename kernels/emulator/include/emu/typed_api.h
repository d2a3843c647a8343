// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

#include "../channel_descriptor.h"
#include "../cuda_runtime_api.h"
#include "array_names.h"
#include "debug_notes.h"
#include "launch.h"
#include "typed_kernel_api.h"

#ifdef __CUDACC__
#include "texture_fetches.h"
#endif

// The runtime's C++ overloads, which take typed pointers and variables.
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
WARPDESK_EMU_INLINE cudaError_t cudaMallocFromPoolAsync(
    Value** pointer, size_t bytes, cudaMemPool_t pool, cudaStream_t stream)
{
    return cudaMallocFromPoolAsync(warpdesk_emu::untyped(pointer), bytes, pool, stream);
}

template <typename Value>
WARPDESK_EMU_INLINE cudaError_t cudaMallocAsync(Value** pointer, size_t bytes, cudaMemPool_t pool, cudaStream_t stream)
{
    return cudaMallocFromPoolAsync(pointer, bytes, pool, stream);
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

WARPDESK_EMU_INLINE cudaError_t cudaGraphInstantiate(
    cudaGraphExec_t* executable, cudaGraph_t graph, cudaGraphNode_t*, char*, size_t)
{
    return cudaGraphInstantiate(executable, graph);
}

WARPDESK_EMU_INLINE cudaError_t cudaGraphExecUpdate(
    cudaGraphExec_t executable, cudaGraph_t graph, cudaGraphNode_t* errorNode, cudaGraphExecUpdateResult* result)
{
    cudaGraphExecUpdateResultInfo info = {cudaGraphExecUpdateError, nullptr, nullptr};
    const cudaError_t status = cudaGraphExecUpdate(executable, graph, &info);
    if (errorNode != nullptr)
        *errorNode = info.errorNode;
    if (result != nullptr)
        *result = info.result;
    return status;
}

template <typename Variable>
WARPDESK_EMU_INLINE cudaError_t cudaGraphAddMemcpyNodeToSymbol(cudaGraphNode_t* node, cudaGraph_t graph,
    const cudaGraphNode_t* dependencies, size_t count, const Variable& symbol, const void* from, size_t bytes,
    size_t offset, cudaMemcpyKind kind)
{
    return cudaGraphAddMemcpyNodeToSymbol(
        node, graph, dependencies, count, warpdesk_emu::symbolOf(symbol), from, bytes, offset, kind);
}

template <typename Variable>
WARPDESK_EMU_INLINE cudaError_t cudaGraphAddMemcpyNodeFromSymbol(cudaGraphNode_t* node, cudaGraph_t graph,
    const cudaGraphNode_t* dependencies, size_t count, void* to, const Variable& symbol, size_t bytes, size_t offset,
    cudaMemcpyKind kind)
{
    return cudaGraphAddMemcpyNodeFromSymbol(
        node, graph, dependencies, count, to, warpdesk_emu::symbolOf(symbol), bytes, offset, kind);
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
