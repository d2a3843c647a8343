// SPDX-License-Identifier: MIT
#include "runtime/graph.h"

#include "runtime/platform.h"

#include <algorithm>

namespace warpdesk_emu {
namespace {

Span hiddenPage;

} // namespace

cudaGraphNode_t addNode(CUgraph_st& graph, const Operation& operation, Nodes dependencies)
{
    static std::uint64_t made = 0;
    CUgraphNode_st* node = handles<CUgraphNode_st>().add({++made, &graph, {}, std::move(dependencies)});
    setOperation(*node, operation);
    graph.nodes.push_back(node);
    return node;
}

void setOperation(CUgraphNode_st& node, Operation operation)
{
    if (operation.child() != nullptr) {
        operation.parameters.graph.graph = cloneGraph(*operation.child());
        operation.child()->isOwned = true;
    }
    if (node.operation.child() != nullptr)
        destroyGraph(node.operation.child());
    node.operation = std::move(operation);
}

void destroyNode(CUgraphNode_st& node)
{
    const auto removeFrom
        = [&](Nodes& nodes) { nodes.erase(std::remove(nodes.begin(), nodes.end(), &node), nodes.end()); };
    removeFrom(node.graph->nodes);
    for (CUgraphNode_st* other : node.graph->nodes)
        removeFrom(other->dependencies);
    setOperation(node, {});
    handles<CUgraphNode_st>().destroy(&node);
}

cudaGraph_t cloneGraph(const CUgraph_st& graph)
{
    CUgraph_st* clone = handles<CUgraph_st>().add({});
    std::map<cudaGraphNode_t, cudaGraphNode_t> twins;
    for (CUgraphNode_st* node : graph.nodes) {
        twins[node] = addNode(*clone, node->operation, node->dependencies);
        twins[node]->clonedFrom = node->id;
    }
    for (CUgraphNode_st* node : clone->nodes)
        for (cudaGraphNode_t& dependency : node->dependencies)
            dependency = twins[dependency];
    return clone;
}

void destroyGraph(cudaGraph_t graph)
{
    for (CUgraphNode_st* node : std::exchange(graph->nodes, {}))
        destroyNode(*node);
    handles<CUgraph_st>().destroy(graph);
}

void destroyGraphs()
{
    handles<CUgraphNode_st>().clear();
    handles<CUgraph_st>().clear();
}

std::optional<Nodes> nodesFrom(
    cudaGraph_t graph, const cudaGraphNode_t* nodes, const cudaGraphEdgeData* edges, std::size_t count)
{
    refuseSpecialEdges(edges, count);
    Nodes list;
    for (std::size_t i = 0; i < count; ++i) {
        if (nodes == nullptr || !exists(nodes[i]) || nodes[i]->graph != graph || contains(list, nodes[i]))
            return std::nullopt;
        list.push_back(nodes[i]);
    }
    return list;
}

void** hiddenArguments()
{
    if (hiddenPage.bytes == 0)
        hiddenPage = platform::reserve(platform::pageBytes);
    return pointerTo<void*>(hiddenPage.begin);
}

void refuseIfHiddenArguments(Address faulted)
{
    if (hiddenPage.contains(faulted))
        refuse("reusing the kernelParams of a captured launch (give the node an array of your own)");
}

void refuseSpecialEdges(const cudaGraphEdgeData* edges, std::size_t count)
{
    for (std::size_t i = 0; edges != nullptr && i < count; ++i)
        if (edges[i].from_port != 0 || edges[i].to_port != 0 || edges[i].type != 0)
            refuse("programmatic dependencies between a graph's nodes");
}

bool contains(const Nodes& nodes, cudaGraphNode_t node)
{
    return std::find(nodes.begin(), nodes.end(), node) != nodes.end();
}

} // namespace warpdesk_emu
