// SPDX-License-Identifier: MIT
#include "runtime/graph_operations.h"

#include "runtime/capture.h"
#include "runtime/copy_api.h"

namespace warpdesk_emu {
namespace {

struct Arguments {
    std::vector<std::vector<char>> values;
    std::vector<void*> pointers;
};

// The program may read them back after its own variables have changed.
void keepArguments(Operation& operation)
{
    cudaKernelNodeParams& launch = operation.parameters.kernel;
    const KernelInfo& kernel = *kernelAt(launch.func);
    const auto kept = std::make_shared<Arguments>();
    for (std::size_t i = 0; i < kernel.parameterCount; ++i) {
        const char* value = static_cast<const char*>(launch.kernelParams[i]);
        kept->pointers.push_back(kept->values.emplace_back(value, value + kernel.parameterBytes[i]).data());
    }
    launch.kernelParams = kept->pointers.data();
    operation.arguments = kept;
}

cudaError_t submitLike(cudaGraphNodeParams& node, bool isCooperative, cudaStream_t stream)
{
    const auto launchKernel = isCooperative ? cudaLaunchCooperativeKernel : cudaLaunchKernel;
    switch (node.type) {
    case cudaGraphNodeTypeKernel:
        if (node.kernel.kernelParams == nullptr && node.kernel.extra != nullptr)
            refuse("a kernel node's arguments packed into “extra”");
        return launchKernel(node.kernel.func, node.kernel.gridDim, node.kernel.blockDim, node.kernel.kernelParams,
            node.kernel.sharedMemBytes, stream);
    case cudaGraphNodeTypeMemcpy:
        return cudaMemcpy3DAsync(&node.memcpy.copyParams, stream);
    case cudaGraphNodeTypeMemset:
        return fillElements(node.memset, stream);
    case cudaGraphNodeTypeHost:
        return cudaLaunchHostFunc(stream, node.host.fn, node.host.userData);
    case cudaGraphNodeTypeWaitEvent:
        return cudaStreamWaitEvent(stream, node.eventWait.event, cudaEventWaitExternal);
    case cudaGraphNodeTypeEventRecord:
        return cudaEventRecordWithFlags(node.eventRecord.event, stream, cudaEventRecordExternal);
    case cudaGraphNodeTypeMemAlloc:
        return cudaMallocAsync(&node.alloc.dptr, node.alloc.bytesize, stream);
    case cudaGraphNodeTypeMemFree:
        return cudaFreeAsync(node.free.dptr, stream);
    default:
        return cudaErrorInvalidValue;
    }
}

} // namespace

cudaError_t makeOperation(Operation& operation, cudaGraphNodeParams node, bool isCooperative)
{
    cudaError_t status = cudaSuccess;
    if (node.type == cudaGraphNodeTypeGraph)
        status = validIf(exists(node.graph.graph));
    else if (node.type != cudaGraphNodeTypeEmpty)
        status = recordAlone(operation, [&](cudaStream_t stream) { return submitLike(node, isCooperative, stream); });
    operation.parameters = node;
    if (status == cudaSuccess && node.type == cudaGraphNodeTypeKernel)
        keepArguments(operation);
    return status;
}

} // namespace warpdesk_emu
