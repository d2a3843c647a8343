// SPDX-License-Identifier: MIT
#pragma once

#include "runtime/handles.h"
#include "runtime/stream_work.h"

#include <vector>

namespace warpdesk_emu {

// What a node does.
struct Operation {
    cudaGraphNodeParams parameters{}; // for the program to read back
    StreamWork work = {}; // none for an empty node or a child graph
    Trace madeAt = {};
    std::shared_ptr<void> arguments = {}; // what a kernel's parameters point to
    bool isCooperative = false;

    [[nodiscard]] cudaGraph_t child() const
    {
        return parameters.type == cudaGraphNodeTypeGraph ? parameters.graph.graph : nullptr;
    }
};

using Nodes = std::vector<cudaGraphNode_t>;

} // namespace warpdesk_emu

// NOLINTBEGIN(readability-identifier-naming): CUDA's names
struct CUgraphNode_st {
    std::uint64_t id = 0; // unlike its address, never used again
    cudaGraph_t graph = nullptr;
    warpdesk_emu::Operation operation;
    warpdesk_emu::Nodes dependencies;
    std::uint64_t clonedFrom = 0;
};

struct CUgraph_st {
    warpdesk_emu::Nodes nodes = {}; // in the order of their making
    bool isOwned = false; // by a node or a capture, so that the program may not destroy it
};
// NOLINTEND(readability-identifier-naming)

namespace warpdesk_emu {

// A child graph is cloned, and the node owns the clone.
cudaGraphNode_t addNode(CUgraph_st& graph, const Operation& operation, Nodes dependencies);
void setOperation(CUgraphNode_st& node, Operation operation);
void destroyNode(CUgraphNode_st& node);
[[nodiscard]] cudaGraph_t cloneGraph(const CUgraph_st& graph);
void destroyGraph(cudaGraph_t graph);
void destroyGraphs();

// The program's list. None if a node is in it twice, or is not this graph's.
[[nodiscard]] std::optional<Nodes> nodesFrom(
    cudaGraph_t graph, const cudaGraphNode_t* nodes, const cudaGraphEdgeData* edges, std::size_t count);
// A captured launch keeps its arguments in a form that the program cannot read. So it is given this address for them,
// which it may replace but not follow.
[[nodiscard]] void** hiddenArguments();
void refuseIfHiddenArguments(Address faulted);
void refuseSpecialEdges(const cudaGraphEdgeData* edges, std::size_t count);
[[nodiscard]] bool contains(const Nodes& nodes, cudaGraphNode_t node);

} // namespace warpdesk_emu
