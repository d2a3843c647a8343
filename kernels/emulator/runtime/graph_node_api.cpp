// SPDX-License-Identifier: MIT
#include "runtime/graph_executable.h"
#include "runtime/graph_operations.h"

// The calls about what a node does.

using namespace warpdesk_emu;

namespace {

using Node = cudaGraphNodeParams;
// None where the program passed a null pointer.
using GivenNode = std::optional<Node>;

template <typename Body>
cudaError_t withOperation(const GivenNode& node, cudaGraphNode_t replaced, Body body)
{
    return apiCall([&] {
        Operation operation;
        const bool isCooperative = exists(replaced) && replaced->operation.isCooperative;
        const cudaError_t status = node ? makeOperation(operation, *node, isCooperative) : cudaErrorInvalidValue;
        return status == cudaSuccess ? body(operation) : status;
    });
}

cudaError_t add(
    cudaGraphNode_t* node, cudaGraph_t graph, const cudaGraphNode_t* dependencies, size_t count, const GivenNode& given)
{
    return withHandle(graph, [&](CUgraph_st& found) {
        const std::optional<Nodes> nodes = nodesFrom(graph, dependencies, nullptr, count);
        if (node == nullptr || !nodes)
            return cudaErrorInvalidValue;
        return withOperation(
            given, nullptr, [&](const Operation& operation) { return give(node, addNode(found, operation, *nodes)); });
    });
}

cudaError_t set(cudaGraphNode_t node, const GivenNode& given)
{
    return withOperation(given, node, [&](const Operation& operation) {
        if (!exists(node) || node->operation.parameters.type != operation.parameters.type)
            return cudaErrorInvalidValue;
        setOperation(*node, operation);
        return cudaSuccess;
    });
}

cudaError_t set(cudaGraphExec_t executable, cudaGraphNode_t node, const GivenNode& given)
{
    return withOperation(
        given, node, [&](const Operation& operation) { return setOperation(executable, node, operation); });
}

template <typename Result, typename Pick>
cudaError_t get(cudaGraphNode_t node, cudaGraphNodeType type, Result* result, Pick pick)
{
    return withHandle(node, [&](const CUgraphNode_st& found) {
        const Node& parameters = found.operation.parameters;
        return parameters.type == type ? give(result, pick(parameters)) : cudaErrorInvalidValue;
    });
}

template <typename Parameters>
GivenNode given(cudaGraphNodeType type, Parameters Node::*member, const Parameters* parameters)
{
    return parameters != nullptr ? GivenNode(nodeOf(type, member, *parameters)) : std::nullopt;
}

GivenNode given(const Node* node)
{
    return node != nullptr ? GivenNode(*node) : std::nullopt;
}

GivenNode given(const cudaKernelNodeParams* launch)
{
    return given(cudaGraphNodeTypeKernel, &Node::kernel, launch);
}

GivenNode given(const cudaMemcpy3DParms* copy)
{
    return copy != nullptr ? GivenNode(nodeOf(cudaGraphNodeTypeMemcpy, &Node::memcpy, {0, {}, *copy})) : std::nullopt;
}

GivenNode given(void* to, const void* from, size_t bytes, cudaMemcpyKind kind)
{
    const cudaMemcpy3DParms copy{nullptr, {}, {const_cast<void*>(from), bytes, bytes, 1}, nullptr, {},
        {to, bytes, bytes, 1}, {bytes, 1, 1}, kind};
    return given(&copy);
}

GivenNode given(const cudaMemsetParams* fill)
{
    return given(cudaGraphNodeTypeMemset, &Node::memset, fill);
}

GivenNode given(const cudaHostNodeParams* call)
{
    return given(cudaGraphNodeTypeHost, &Node::host, call);
}

GivenNode given(cudaGraph_t child)
{
    return nodeOf(cudaGraphNodeTypeGraph, &Node::graph, {child});
}

GivenNode recordOf(cudaEvent_t event)
{
    return nodeOf(cudaGraphNodeTypeEventRecord, &Node::eventRecord, {event});
}

GivenNode awaitOf(cudaEvent_t event)
{
    return nodeOf(cudaGraphNodeTypeWaitEvent, &Node::eventWait, {event});
}

} // namespace

cudaError_t cudaGraphAddNode(cudaGraphNode_t* node, cudaGraph_t graph, const cudaGraphNode_t* dependencies,
    const cudaGraphEdgeData* edges, size_t count, cudaGraphNodeParams* parameters)
{
    refuseSpecialEdges(edges, count);
    if (parameters != nullptr && parameters->type == cudaGraphNodeTypeMemAlloc)
        return cudaGraphAddMemAllocNode(node, graph, dependencies, count, &parameters->alloc);
    return add(node, graph, dependencies, count, given(parameters));
}

cudaError_t cudaGraphAddMemAllocNode(cudaGraphNode_t* node, cudaGraph_t graph, const cudaGraphNode_t* dependencies,
    size_t count, cudaMemAllocNodeParams* parameters)
{
    const cudaError_t status
        = add(node, graph, dependencies, count, given(cudaGraphNodeTypeMemAlloc, &Node::alloc, parameters));
    return status == cudaSuccess ? cudaGraphMemAllocNodeGetParams(*node, parameters) : status;
}

cudaError_t cudaGraphAddMemcpyNodeToSymbol(cudaGraphNode_t* node, cudaGraph_t graph,
    const cudaGraphNode_t* dependencies, size_t count, const void* symbol, const void* from, size_t bytes,
    size_t offset, cudaMemcpyKind kind)
{
    void* to = nullptr;
    const cudaError_t status = cudaGetSymbolAddress(&to, symbol);
    return status == cudaSuccess
        ? add(node, graph, dependencies, count, given(static_cast<char*>(to) + offset, from, bytes, kind))
        : status;
}

cudaError_t cudaGraphAddMemcpyNodeFromSymbol(cudaGraphNode_t* node, cudaGraph_t graph,
    const cudaGraphNode_t* dependencies, size_t count, void* to, const void* symbol, size_t bytes, size_t offset,
    cudaMemcpyKind kind)
{
    void* from = nullptr;
    const cudaError_t status = cudaGetSymbolAddress(&from, symbol);
    return status == cudaSuccess
        ? add(node, graph, dependencies, count, given(to, static_cast<char*>(from) + offset, bytes, kind))
        : status;
}

cudaError_t cudaGraphKernelNodeGetParams(cudaGraphNode_t node, cudaKernelNodeParams* parameters)
{
    return get(node, cudaGraphNodeTypeKernel, parameters, [](const Node& found) {
        if (kernelAt(found.kernel.func) == nullptr)
            refuse("reading the parameters of a library's node in a graph");
        return found.kernel;
    });
}

cudaError_t cudaGraphAddKernelNode(cudaGraphNode_t* node, cudaGraph_t graph, const cudaGraphNode_t* dependencies,
    size_t count, const cudaKernelNodeParams* parameters)
{
    return add(node, graph, dependencies, count, given(parameters));
}

cudaError_t cudaGraphAddMemcpyNode(cudaGraphNode_t* node, cudaGraph_t graph, const cudaGraphNode_t* dependencies,
    size_t count, const cudaMemcpy3DParms* parameters)
{
    return add(node, graph, dependencies, count, given(parameters));
}

cudaError_t cudaGraphAddMemcpyNode1D(cudaGraphNode_t* node, cudaGraph_t graph, const cudaGraphNode_t* dependencies,
    size_t count, void* to, const void* from, size_t bytes, cudaMemcpyKind kind)
{
    return add(node, graph, dependencies, count, given(to, from, bytes, kind));
}

cudaError_t cudaGraphAddMemsetNode(cudaGraphNode_t* node, cudaGraph_t graph, const cudaGraphNode_t* dependencies,
    size_t count, const cudaMemsetParams* parameters)
{
    return add(node, graph, dependencies, count, given(parameters));
}

cudaError_t cudaGraphAddHostNode(cudaGraphNode_t* node, cudaGraph_t graph, const cudaGraphNode_t* dependencies,
    size_t count, const cudaHostNodeParams* parameters)
{
    return add(node, graph, dependencies, count, given(parameters));
}

cudaError_t cudaGraphAddChildGraphNode(
    cudaGraphNode_t* node, cudaGraph_t graph, const cudaGraphNode_t* dependencies, size_t count, cudaGraph_t child)
{
    return add(node, graph, dependencies, count, given(child));
}

cudaError_t cudaGraphAddEventRecordNode(
    cudaGraphNode_t* node, cudaGraph_t graph, const cudaGraphNode_t* dependencies, size_t count, cudaEvent_t event)
{
    return add(node, graph, dependencies, count, recordOf(event));
}

cudaError_t cudaGraphAddEventWaitNode(
    cudaGraphNode_t* node, cudaGraph_t graph, const cudaGraphNode_t* dependencies, size_t count, cudaEvent_t event)
{
    return add(node, graph, dependencies, count, awaitOf(event));
}

cudaError_t cudaGraphAddEmptyNode(
    cudaGraphNode_t* node, cudaGraph_t graph, const cudaGraphNode_t* dependencies, size_t count)
{
    return add(node, graph, dependencies, count, nodeOf(cudaGraphNodeTypeEmpty, &Node::free, {}));
}

cudaError_t cudaGraphAddMemFreeNode(
    cudaGraphNode_t* node, cudaGraph_t graph, const cudaGraphNode_t* dependencies, size_t count, void* pointer)
{
    return add(node, graph, dependencies, count, nodeOf(cudaGraphNodeTypeMemFree, &Node::free, {pointer}));
}

cudaError_t cudaGraphMemcpyNodeGetParams(cudaGraphNode_t node, cudaMemcpy3DParms* parameters)
{
    return get(node, cudaGraphNodeTypeMemcpy, parameters, [](const Node& found) { return found.memcpy.copyParams; });
}

cudaError_t cudaGraphMemsetNodeGetParams(cudaGraphNode_t node, cudaMemsetParams* parameters)
{
    return get(node, cudaGraphNodeTypeMemset, parameters, [](const Node& found) { return found.memset; });
}

cudaError_t cudaGraphHostNodeGetParams(cudaGraphNode_t node, cudaHostNodeParams* parameters)
{
    return get(node, cudaGraphNodeTypeHost, parameters, [](const Node& found) { return found.host; });
}

cudaError_t cudaGraphChildGraphNodeGetGraph(cudaGraphNode_t node, cudaGraph_t* child)
{
    return get(node, cudaGraphNodeTypeGraph, child, [](const Node& found) { return found.graph.graph; });
}

cudaError_t cudaGraphEventRecordNodeGetEvent(cudaGraphNode_t node, cudaEvent_t* event)
{
    return get(node, cudaGraphNodeTypeEventRecord, event, [](const Node& found) { return found.eventRecord.event; });
}

cudaError_t cudaGraphEventWaitNodeGetEvent(cudaGraphNode_t node, cudaEvent_t* event)
{
    return get(node, cudaGraphNodeTypeWaitEvent, event, [](const Node& found) { return found.eventWait.event; });
}

cudaError_t cudaGraphMemAllocNodeGetParams(cudaGraphNode_t node, cudaMemAllocNodeParams* parameters)
{
    return get(node, cudaGraphNodeTypeMemAlloc, parameters, [](const Node& found) { return found.alloc; });
}

cudaError_t cudaGraphMemFreeNodeGetParams(cudaGraphNode_t node, void* pointerToPointer)
{
    return get(node, cudaGraphNodeTypeMemFree, static_cast<void**>(pointerToPointer),
        [](const Node& found) { return found.free.dptr; });
}

cudaError_t cudaGraphNodeSetParams(cudaGraphNode_t node, cudaGraphNodeParams* parameters)
{
    return set(node, given(parameters));
}

cudaError_t cudaGraphKernelNodeSetParams(cudaGraphNode_t node, const cudaKernelNodeParams* parameters)
{
    return set(node, given(parameters));
}

cudaError_t cudaGraphMemcpyNodeSetParams(cudaGraphNode_t node, const cudaMemcpy3DParms* parameters)
{
    return set(node, given(parameters));
}

cudaError_t cudaGraphMemcpyNodeSetParams1D(
    cudaGraphNode_t node, void* to, const void* from, size_t bytes, cudaMemcpyKind kind)
{
    return set(node, given(to, from, bytes, kind));
}

cudaError_t cudaGraphMemsetNodeSetParams(cudaGraphNode_t node, const cudaMemsetParams* parameters)
{
    return set(node, given(parameters));
}

cudaError_t cudaGraphHostNodeSetParams(cudaGraphNode_t node, const cudaHostNodeParams* parameters)
{
    return set(node, given(parameters));
}

cudaError_t cudaGraphEventRecordNodeSetEvent(cudaGraphNode_t node, cudaEvent_t event)
{
    return set(node, recordOf(event));
}

cudaError_t cudaGraphEventWaitNodeSetEvent(cudaGraphNode_t node, cudaEvent_t event)
{
    return set(node, awaitOf(event));
}

cudaError_t cudaGraphExecNodeSetParams(
    cudaGraphExec_t executable, cudaGraphNode_t node, cudaGraphNodeParams* parameters)
{
    return set(executable, node, given(parameters));
}

cudaError_t cudaGraphExecKernelNodeSetParams(
    cudaGraphExec_t executable, cudaGraphNode_t node, const cudaKernelNodeParams* parameters)
{
    return set(executable, node, given(parameters));
}

cudaError_t cudaGraphExecMemcpyNodeSetParams(
    cudaGraphExec_t executable, cudaGraphNode_t node, const cudaMemcpy3DParms* parameters)
{
    return set(executable, node, given(parameters));
}

cudaError_t cudaGraphExecMemcpyNodeSetParams1D(
    cudaGraphExec_t executable, cudaGraphNode_t node, void* to, const void* from, size_t bytes, cudaMemcpyKind kind)
{
    return set(executable, node, given(to, from, bytes, kind));
}

cudaError_t cudaGraphExecMemsetNodeSetParams(
    cudaGraphExec_t executable, cudaGraphNode_t node, const cudaMemsetParams* parameters)
{
    return set(executable, node, given(parameters));
}

cudaError_t cudaGraphExecHostNodeSetParams(
    cudaGraphExec_t executable, cudaGraphNode_t node, const cudaHostNodeParams* parameters)
{
    return set(executable, node, given(parameters));
}

cudaError_t cudaGraphExecChildGraphNodeSetParams(cudaGraphExec_t executable, cudaGraphNode_t node, cudaGraph_t child)
{
    return set(executable, node, given(child));
}

cudaError_t cudaGraphExecEventRecordNodeSetEvent(cudaGraphExec_t executable, cudaGraphNode_t node, cudaEvent_t event)
{
    return set(executable, node, recordOf(event));
}

cudaError_t cudaGraphExecEventWaitNodeSetEvent(cudaGraphExec_t executable, cudaGraphNode_t node, cudaEvent_t event)
{
    return set(executable, node, awaitOf(event));
}
