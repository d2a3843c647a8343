// SPDX-License-Identifier: MIT
#include "runtime/graph.h"

#include <algorithm>
#include <cstdio>

// The calls about a graph's shape.

using namespace warpdesk_emu;

namespace {

// With no room to fill, the program is asking only how many there are.
cudaError_t giveNodes(const Nodes& nodes, cudaGraphNode_t* list, cudaGraphEdgeData* edges, std::size_t* count)
{
    if (count == nullptr || list == nullptr)
        return give(count, nodes.size());
    for (std::size_t i = 0; i < *count; ++i) {
        list[i] = i < nodes.size() ? nodes[i] : nullptr;
        if (edges != nullptr)
            edges[i] = {};
    }
    return give(count, std::min(*count, nodes.size()));
}

template <typename Test>
Nodes nodesWhere(const CUgraph_st& graph, Test test)
{
    Nodes nodes;
    std::copy_if(graph.nodes.begin(), graph.nodes.end(), std::back_inserter(nodes), test);
    return nodes;
}

// Each edge must be there already if it is to be removed, and must not be otherwise.
cudaError_t changeEdges(cudaGraph_t graph, const cudaGraphNode_t* from, const cudaGraphNode_t* to,
    const cudaGraphEdgeData* edges, std::size_t count, bool removes)
{
    return withHandle(graph, [&](CUgraph_st&) {
        refuseSpecialEdges(edges, count);
        for (std::size_t i = 0; i < count; ++i) {
            if (from == nullptr || to == nullptr || !nodesFrom(graph, std::array{from[i], to[i]}.data(), nullptr, 2))
                return cudaErrorInvalidValue;
            Nodes& dependencies = to[i]->dependencies;
            if (contains(dependencies, from[i]) != removes)
                return cudaErrorInvalidValue;
            if (removes)
                dependencies.erase(std::find(dependencies.begin(), dependencies.end(), from[i]));
            else
                dependencies.push_back(from[i]);
        }
        return cudaSuccess;
    });
}

std::string dotOf(const CUgraph_st& graph)
{
    constexpr std::array types{"KERNEL", "MEMCPY", "MEMSET", "HOST", "GRAPH", "EMPTY", "EVENT_WAIT", "EVENT_RECORD", "",
        "", "MEM_ALLOC", "MEM_FREE"};
    std::string text;
    for (const CUgraphNode_st* node : graph.nodes) {
        const std::string name = "node_" + std::to_string(node->id);
        const cudaGraphNodeParams& parameters = node->operation.parameters;
        const KernelInfo* kernel
            = parameters.type == cudaGraphNodeTypeKernel ? kernelAt(parameters.kernel.func) : nullptr;
        text += name + " [label=\"" + (kernel != nullptr ? kernel->name : types.at(parameters.type)) + "\"];\n";
        for (const CUgraphNode_st* dependency : node->dependencies)
            text += "node_" + std::to_string(dependency->id) + " -> " + name + ";\n";
        if (const CUgraph_st* child = node->operation.child())
            text += "subgraph cluster_" + name + " {\n" + dotOf(*child) + "}\n";
    }
    return text;
}

} // namespace

cudaError_t cudaGraphCreate(cudaGraph_t* graph, unsigned flags)
{
    return apiCall([&] { return flags == 0 ? handles<CUgraph_st>().create(graph, {}) : cudaErrorInvalidValue; });
}

cudaError_t cudaGraphDestroy(cudaGraph_t graph)
{
    return withHandle(graph, [&](const CUgraph_st& found) {
        if (found.isOwned)
            return cudaErrorInvalidValue;
        destroyGraph(graph);
        return cudaSuccess;
    });
}

cudaError_t cudaGraphClone(cudaGraph_t* clone, cudaGraph_t graph)
{
    return withHandle(graph, [&](const CUgraph_st& found) {
        return clone != nullptr ? give(clone, cloneGraph(found)) : cudaErrorInvalidValue;
    });
}

cudaError_t cudaGraphNodeFindInClone(cudaGraphNode_t* twin, cudaGraphNode_t node, cudaGraph_t clone)
{
    return withHandle(clone, [&](const CUgraph_st& found) {
        if (!exists(node))
            return cudaErrorInvalidValue;
        const Nodes twins = nodesWhere(found, [&](cudaGraphNode_t each) { return each->clonedFrom == node->id; });
        return twins.empty() ? cudaErrorInvalidValue : give(twin, twins.front());
    });
}

cudaError_t cudaGraphDestroyNode(cudaGraphNode_t node)
{
    return withHandle(node, [](CUgraphNode_st& found) {
        destroyNode(found);
        return cudaSuccess;
    });
}

cudaError_t cudaGraphNodeGetType(cudaGraphNode_t node, cudaGraphNodeType* type)
{
    return withHandle(node, [&](const CUgraphNode_st& found) { return give(type, found.operation.parameters.type); });
}

cudaError_t cudaGraphGetNodes(cudaGraph_t graph, cudaGraphNode_t* nodes, size_t* count)
{
    return withHandle(graph, [&](const CUgraph_st& found) { return giveNodes(found.nodes, nodes, nullptr, count); });
}

cudaError_t cudaGraphGetRootNodes(cudaGraph_t graph, cudaGraphNode_t* nodes, size_t* count)
{
    return withHandle(graph, [&](const CUgraph_st& found) {
        return giveNodes(
            nodesWhere(found, [](cudaGraphNode_t node) { return node->dependencies.empty(); }), nodes, nullptr, count);
    });
}

cudaError_t cudaGraphGetEdges(
    cudaGraph_t graph, cudaGraphNode_t* from, cudaGraphNode_t* to, cudaGraphEdgeData* edges, size_t* count)
{
    return withHandle(graph, [&](const CUgraph_st& found) {
        if (count == nullptr || (from == nullptr) != (to == nullptr))
            return cudaErrorInvalidValue;
        Nodes starts;
        Nodes ends;
        for (CUgraphNode_st* node : found.nodes) {
            starts.insert(starts.end(), node->dependencies.begin(), node->dependencies.end());
            ends.resize(starts.size(), node);
        }
        std::size_t room = *count;
        giveNodes(starts, from, edges, &room);
        return giveNodes(ends, to, nullptr, count);
    });
}

cudaError_t cudaGraphNodeGetDependencies(
    cudaGraphNode_t node, cudaGraphNode_t* nodes, cudaGraphEdgeData* edges, size_t* count)
{
    return withHandle(
        node, [&](const CUgraphNode_st& found) { return giveNodes(found.dependencies, nodes, edges, count); });
}

cudaError_t cudaGraphNodeGetDependentNodes(
    cudaGraphNode_t node, cudaGraphNode_t* nodes, cudaGraphEdgeData* edges, size_t* count)
{
    const auto dependsOnIt = [&](cudaGraphNode_t other) { return contains(other->dependencies, node); };
    return withHandle(node, [&](const CUgraphNode_st& found) {
        return giveNodes(nodesWhere(*found.graph, dependsOnIt), nodes, edges, count);
    });
}

cudaError_t cudaGraphAddDependencies(cudaGraph_t graph, const cudaGraphNode_t* from, const cudaGraphNode_t* to,
    const cudaGraphEdgeData* edges, size_t count)
{
    return changeEdges(graph, from, to, edges, count, false);
}

cudaError_t cudaGraphRemoveDependencies(cudaGraph_t graph, const cudaGraphNode_t* from, const cudaGraphNode_t* to,
    const cudaGraphEdgeData* edges, size_t count)
{
    return changeEdges(graph, from, to, edges, count, true);
}

cudaError_t cudaGraphDebugDotPrint(cudaGraph_t graph, const char* path, unsigned /*flags*/)
{
    return withHandle(graph, [&](const CUgraph_st& found) {
        std::FILE* file = path != nullptr ? std::fopen(path, "w") : nullptr;
        if (file == nullptr)
            return path != nullptr ? cudaErrorOperatingSystem : cudaErrorInvalidValue;
        const bool isWritten = std::fprintf(file, "digraph dot {\n%s}\n", dotOf(found).c_str()) > 0;
        return validIf(std::fclose(file) == 0 && isWritten, cudaErrorOperatingSystem);
    });
}
