// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

#include "../cuda_runtime_api.h"

// Calls that many courses still teach, but that CUDA 13 has removed or changed. Here they work, with a warning. They
// are templates so that a program's own stand-in is preferred, and so is the new form where a call suits both.

#define WARPDESK_EMU_REMOVED(replacement)                                                                        \
    template <typename = void>                                                                                   \
    __attribute__((deprecated("CUDA 13 has removed this, so its nvcc will not build it. Use " replacement "."))) \
    WARPDESK_EMU_INLINE
#define WARPDESK_EMU_WITHOUT_EDGES WARPDESK_EMU_REMOVED("the new form, with nullptr for the edge data before the count")

extern "C++" {
namespace warpdesk_emu {

WARPDESK_EMU_INLINE cudaMemLocation locationOf(int device)
{
    return {device == cudaCpuDeviceId ? cudaMemLocationTypeHost : cudaMemLocationTypeDevice, device};
}

} // namespace warpdesk_emu

// clang-format off
WARPDESK_EMU_REMOVED("cudaDeviceSynchronize")
cudaError_t cudaThreadSynchronize() { return cudaDeviceSynchronize(); }

WARPDESK_EMU_REMOVED("cudaDeviceReset")
cudaError_t cudaThreadExit() { return cudaDeviceReset(); }

WARPDESK_EMU_REMOVED("cudaDeviceSetLimit")
cudaError_t cudaThreadSetLimit(cudaLimit limit, size_t value) { return cudaDeviceSetLimit(limit, value); }

WARPDESK_EMU_REMOVED("cudaDeviceGetLimit")
cudaError_t cudaThreadGetLimit(size_t* value, cudaLimit limit) { return cudaDeviceGetLimit(value, limit); }

WARPDESK_EMU_REMOVED("cudaDeviceSetCacheConfig")
cudaError_t cudaThreadSetCacheConfig(cudaFuncCache preference) { return cudaDeviceSetCacheConfig(preference); }

WARPDESK_EMU_REMOVED("cudaDeviceGetCacheConfig")
cudaError_t cudaThreadGetCacheConfig(cudaFuncCache* preference) { return cudaDeviceGetCacheConfig(preference); }

WARPDESK_EMU_REMOVED("cudaMemPrefetchAsync(pointer, bytes, cudaMemLocation{cudaMemLocationTypeDevice, device}, 0, stream)")
cudaError_t cudaMemPrefetchAsync(const void* pointer, size_t bytes, int device, cudaStream_t stream = nullptr)
{
    return cudaMemPrefetchAsync(pointer, bytes, warpdesk_emu::locationOf(device), 0, stream);
}

WARPDESK_EMU_REMOVED("cudaMemPrefetchAsync")
cudaError_t cudaMemPrefetchAsync_v2(
    const void* pointer, size_t bytes, cudaMemLocation location, unsigned flags, cudaStream_t stream = nullptr)
{
    return cudaMemPrefetchAsync(pointer, bytes, location, flags, stream);
}

WARPDESK_EMU_REMOVED("cudaMemAdvise(pointer, bytes, advice, cudaMemLocation{cudaMemLocationTypeDevice, device})")
cudaError_t cudaMemAdvise(const void* pointer, size_t bytes, cudaMemoryAdvise advice, int device)
{
    return cudaMemAdvise(pointer, bytes, advice, warpdesk_emu::locationOf(device));
}

WARPDESK_EMU_REMOVED("cudaMemAdvise")
cudaError_t cudaMemAdvise_v2(const void* pointer, size_t bytes, cudaMemoryAdvise advice, cudaMemLocation location)
{
    return cudaMemAdvise(pointer, bytes, advice, location);
}

WARPDESK_EMU_WITHOUT_EDGES
cudaError_t cudaGraphGetEdges(cudaGraph_t graph, cudaGraphNode_t* from, cudaGraphNode_t* to, size_t* count)
{
    return cudaGraphGetEdges(graph, from, to, nullptr, count);
}

WARPDESK_EMU_WITHOUT_EDGES
cudaError_t cudaGraphNodeGetDependencies(cudaGraphNode_t node, cudaGraphNode_t* nodes, size_t* count)
{
    return cudaGraphNodeGetDependencies(node, nodes, nullptr, count);
}

WARPDESK_EMU_WITHOUT_EDGES
cudaError_t cudaGraphNodeGetDependentNodes(cudaGraphNode_t node, cudaGraphNode_t* nodes, size_t* count)
{
    return cudaGraphNodeGetDependentNodes(node, nodes, nullptr, count);
}

WARPDESK_EMU_WITHOUT_EDGES
cudaError_t cudaGraphAddDependencies(
    cudaGraph_t graph, const cudaGraphNode_t* from, const cudaGraphNode_t* to, size_t count)
{
    return cudaGraphAddDependencies(graph, from, to, nullptr, count);
}

WARPDESK_EMU_WITHOUT_EDGES
cudaError_t cudaGraphRemoveDependencies(
    cudaGraph_t graph, const cudaGraphNode_t* from, const cudaGraphNode_t* to, size_t count)
{
    return cudaGraphRemoveDependencies(graph, from, to, nullptr, count);
}

WARPDESK_EMU_WITHOUT_EDGES
cudaError_t cudaGraphAddNode(cudaGraphNode_t* node, cudaGraph_t graph, const cudaGraphNode_t* dependencies,
    size_t count, cudaGraphNodeParams* parameters)
{
    return cudaGraphAddNode(node, graph, dependencies, nullptr, count, parameters);
}

WARPDESK_EMU_WITHOUT_EDGES
cudaError_t cudaStreamGetCaptureInfo(cudaStream_t stream, cudaStreamCaptureStatus* status, unsigned long long* id,
    cudaGraph_t* graph, const cudaGraphNode_t** dependencies, size_t* count)
{
    return cudaStreamGetCaptureInfo(stream, status, id, graph, dependencies, nullptr, count);
}

WARPDESK_EMU_WITHOUT_EDGES
cudaError_t cudaStreamUpdateCaptureDependencies(
    cudaStream_t stream, cudaGraphNode_t* dependencies, size_t count, unsigned flags = 0)
{
    return cudaStreamUpdateCaptureDependencies(stream, dependencies, nullptr, count, flags);
}
// clang-format on

} // extern "C++"

#undef WARPDESK_EMU_WITHOUT_EDGES
#undef WARPDESK_EMU_REMOVED
