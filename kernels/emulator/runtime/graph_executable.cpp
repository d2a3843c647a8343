// SPDX-License-Identifier: MIT
#include "runtime/graph_executable.h"

#include "runtime/capture.h"
#include "runtime/memory.h"

#include <algorithm>
#include <set>

// A graph runs one node at a time. Each of its branches is given a stream, so that the checks know which nodes a GPU
// may run together.
#include <cstring>
#include <tuple>

namespace warpdesk_emu {
namespace {

const Trace* runningNode = nullptr;

struct Plan;

struct Step {
    std::uint64_t node = 0;
    Operation operation;
    std::vector<std::size_t> after = {};
    std::size_t branch = 0;
    bool isEnabled = true;
    std::unique_ptr<Plan> child = {};
};

struct Plan {
    std::vector<Step> steps; // one for each node, in the graph's own order
    std::vector<std::size_t> order;
    std::vector<OwnStream> branches; // the first is null, and stands for the stream of the launch
};

// Puts each step after those that it depends on. Steps in a cycle are left out.
void putInOrder(Plan& plan)
{
    std::vector<std::vector<std::size_t>> followers(plan.steps.size());
    std::vector<std::size_t> awaited;
    std::set<std::size_t> ready;
    for (const Step& step : plan.steps) {
        for (const std::size_t earlier : step.after)
            followers[earlier].push_back(awaited.size());
        if (step.after.empty())
            ready.insert(awaited.size());
        awaited.push_back(step.after.size());
    }
    while (!ready.empty()) {
        plan.order.push_back(ready.extract(ready.begin()).value());
        for (const std::size_t follower : followers[plan.order.back()])
            if (--awaited[follower] == 0)
                ready.insert(follower);
    }
}

// A step goes on with a branch that ends in one of its dependencies, or else starts a new one.
void findBranches(Plan& plan)
{
    std::vector<std::size_t> lastSteps;
    for (const std::size_t index : plan.order) {
        Step& step = plan.steps[index];
        const auto last = std::find_first_of(lastSteps.begin(), lastSteps.end(), step.after.begin(), step.after.end());
        step.branch = last - lastSteps.begin();
        if (last == lastSteps.end()) {
            plan.branches.emplace_back(lastSteps.empty() ? nullptr : makeStream(cudaStreamNonBlocking));
            lastSteps.emplace_back();
        }
        lastSteps[step.branch] = index;
    }
}

// Null for a graph with a cycle.
std::unique_ptr<Plan> planFor(const CUgraph_st& graph)
{
    auto plan = std::make_unique<Plan>();
    std::map<cudaGraphNode_t, std::size_t> indices;
    for (CUgraphNode_st* node : graph.nodes)
        indices.emplace(node, indices.size());
    for (const CUgraphNode_st* node : graph.nodes) {
        Step step{node->id, node->operation};
        for (CUgraphNode_st* dependency : node->dependencies)
            step.after.push_back(indices[dependency]);
        if (const CUgraph_st* child = node->operation.child()) {
            step.child = planFor(*child);
            if (!step.child)
                return nullptr;
        }
        plan->steps.push_back(std::move(step));
    }
    putInOrder(*plan);
    findBranches(*plan);
    return plan->order.size() == plan->steps.size() ? std::move(plan) : nullptr;
}

cudaError_t run(const Plan& plan, CUstream_st& stream)
{
    for (const OwnStream& branch : plan.branches)
        if (branch)
            branch->progress = stream.progress;
    std::vector<Progress> ends(plan.branches.size() > 1 ? plan.steps.size() : 0);
    cudaError_t status = cudaSuccess;
    for (auto index = plan.order.begin(); index != plan.order.end() && status == cudaSuccess && fault() == cudaSuccess;
         ++index) {
        const Step& step = plan.steps[*index];
        CUstream_st& branch = step.branch > 0 ? *plan.branches[step.branch] : stream;
        for (const std::size_t earlier : step.after)
            if (plan.steps[earlier].branch != step.branch)
                join(branch.progress, ends[earlier]);
        runningNode = &step.operation.madeAt;
        if (step.child)
            status = run(*step.child, branch);
        else if (step.isEnabled && step.operation.work)
            status = step.operation.work(&branch);
        runningNode = nullptr;
        if (!ends.empty())
            ends[*index] = branch.progress;
    }
    for (const OwnStream& branch : plan.branches)
        if (branch)
            join(stream.progress, branch->progress);
    return status;
}

// What an earlier launch has allocated, and nothing has freed.
std::vector<Allocation*> memoryLeftBy(const Plan& plan)
{
    std::vector<Allocation*> left;
    for (const Step& step : plan.steps)
        if (const cudaGraphNodeParams& node = step.operation.parameters; node.type == cudaGraphNodeTypeMemAlloc)
            if (Allocation* allocation = memory().findLive(node.alloc.dptr))
                left.push_back(allocation);
    return left;
}

struct Difference {
    cudaGraphExecUpdateResult result = cudaGraphExecUpdateSuccess;
    std::size_t step = SIZE_MAX;
};

bool isOneRow(const cudaMemcpy3DParms& copy)
{
    return copy.extent.height <= 1 && copy.extent.depth <= 1;
}

// Once it is instantiated, a copy of several rows cannot change at all, and a memset of several rows keeps its shape.
bool canBecome(const cudaGraphNodeParams& node, const cudaGraphNodeParams& newer)
{
    if (node.type == cudaGraphNodeTypeMemcpy) {
        const cudaMemcpy3DParms &before = node.memcpy.copyParams, &after = newer.memcpy.copyParams;
        return (isOneRow(before) && isOneRow(after))
            || std::memcmp(&before, &after, offsetof(cudaMemcpy3DParms, kind)) == 0;
    }
    const auto shapeOf
        = [](const auto& fill) { return std::tie(fill.width, fill.height, fill.pitch, fill.elementSize); };
    return node.type != cudaGraphNodeTypeMemset || (node.memset.height <= 1 && newer.memset.height <= 1)
        || shapeOf(node.memset) == shapeOf(newer.memset);
}

Difference compare(const Plan& plan, const Plan& newer)
{
    if (plan.steps.size() != newer.steps.size())
        return {cudaGraphExecUpdateErrorTopologyChanged};
    for (std::size_t i = 0; i < plan.steps.size(); ++i) {
        const Step& step = plan.steps[i];
        if (step.after != newer.steps[i].after)
            return {cudaGraphExecUpdateErrorTopologyChanged, i};
        if (step.operation.parameters.type != newer.steps[i].operation.parameters.type)
            return {cudaGraphExecUpdateErrorNodeTypeChanged, i};
        if (!canBecome(step.operation.parameters, newer.steps[i].operation.parameters))
            return {cudaGraphExecUpdateErrorParametersChanged, i};
        if (const Difference inChild = step.child ? compare(*step.child, *newer.steps[i].child) : Difference{};
            inChild.result != cudaGraphExecUpdateSuccess)
            return {inChild.result, i};
    }
    return {};
}

void update(Plan& plan, const Plan& newer)
{
    for (std::size_t i = 0; i < plan.steps.size(); ++i) {
        plan.steps[i].operation = newer.steps[i].operation;
        if (plan.steps[i].child)
            update(*plan.steps[i].child, *newer.steps[i].child);
    }
}

Step* stepFor(Plan& plan, const CUgraphNode_st& node)
{
    for (Step& step : plan.steps) {
        if (step.node == node.id)
            return &step;
        if (Step* inChild = step.child ? stepFor(*step.child, node) : nullptr)
            return inChild;
    }
    return nullptr;
}

} // namespace

Trace traceOfWork(const Trace& outsideGraphs)
{
    return runningNode != nullptr ? *runningNode : outsideGraphs;
}

} // namespace warpdesk_emu

using namespace warpdesk_emu;

struct CUgraphExec_st { // NOLINT(readability-identifier-naming): CUDA's name
    Plan plan;
    unsigned long long flags = 0;
    Progress latestLaunch = {}; // which the next one waits for, in whatever stream
};

namespace {

template <typename Body>
cudaError_t withStep(cudaGraphExec_t executable, cudaGraphNode_t node, Body body)
{
    return withHandle(executable, [&](CUgraphExec_st& found) {
        Step* step = exists(node) ? stepFor(found.plan, *node) : nullptr;
        return step != nullptr ? body(*step) : cudaErrorInvalidValue;
    });
}

bool canBeDisabled(const Step& step)
{
    return step.operation.parameters.type <= cudaGraphNodeTypeMemset;
}

} // namespace

cudaError_t warpdesk_emu::setOperation(cudaGraphExec_t executable, cudaGraphNode_t node, const Operation& operation)
{
    return withStep(executable, node, [&](Step& step) {
        if (step.operation.parameters.type != operation.parameters.type
            || !canBecome(step.operation.parameters, operation.parameters))
            return cudaErrorInvalidValue;
        if (!step.child)
            return give(&step.operation, operation);
        const std::unique_ptr<Plan> newer = planFor(*operation.child());
        if (!newer || compare(*step.child, *newer).result != cudaGraphExecUpdateSuccess)
            return cudaErrorInvalidValue;
        update(*step.child, *newer);
        return cudaSuccess;
    });
}

void warpdesk_emu::destroyExecutables()
{
    handles<CUgraphExec_st>().clear();
}

cudaError_t cudaGraphInstantiate(cudaGraphExec_t* executable, cudaGraph_t graph, unsigned long long flags)
{
    constexpr unsigned long long allFlags = cudaGraphInstantiateFlagAutoFreeOnLaunch | cudaGraphInstantiateFlagUpload
        | cudaGraphInstantiateFlagUseNodePriority;
    return withHandle(graph, [&](const CUgraph_st& found) {
        const std::unique_ptr<Plan> plan = planFor(found);
        if (!plan || (flags & ~allFlags) != 0)
            return cudaErrorInvalidValue;
        if (timeline != nullptr)
            timeline->instantiated(plan->steps.size());
        return handles<CUgraphExec_st>().create(executable, {std::move(*plan), flags});
    });
}

cudaError_t cudaGraphInstantiateWithFlags(cudaGraphExec_t* executable, cudaGraph_t graph, unsigned long long flags)
{
    const ApiCall call;
    return cudaGraphInstantiate(executable, graph, flags);
}

cudaError_t cudaGraphInstantiateWithParams(
    cudaGraphExec_t* executable, cudaGraph_t graph, cudaGraphInstantiateParams* parameters)
{
    if (parameters == nullptr)
        return recorded(cudaErrorInvalidValue);
    const cudaError_t status = cudaGraphInstantiate(executable, graph, parameters->flags);
    parameters->errNode_out = nullptr;
    parameters->result_out = status == cudaSuccess ? cudaGraphInstantiateSuccess : cudaGraphInstantiateError;
    return status;
}

cudaError_t cudaGraphExecGetFlags(cudaGraphExec_t executable, unsigned long long* flags)
{
    return withHandle(executable, [&](const CUgraphExec_st& found) {
        return give(flags, found.flags & ~std::uint64_t{cudaGraphInstantiateFlagUpload});
    });
}

cudaError_t cudaGraphExecUpdate(cudaGraphExec_t executable, cudaGraph_t graph, cudaGraphExecUpdateResultInfo* info)
{
    return withHandle(executable, [&](CUgraphExec_st& found) {
        if (!exists(graph) || info == nullptr)
            return cudaErrorInvalidValue;
        const std::unique_ptr<Plan> newer = planFor(*graph);
        const auto [result, step]
            = newer ? compare(found.plan, *newer) : Difference{cudaGraphExecUpdateErrorTopologyChanged};
        *info = {result, step < graph->nodes.size() ? graph->nodes[step] : nullptr, nullptr};
        if (result != cudaGraphExecUpdateSuccess)
            return cudaErrorGraphExecUpdateFailure;
        update(found.plan, *newer);
        return cudaSuccess;
    });
}

cudaError_t cudaGraphUpload(cudaGraphExec_t executable, cudaStream_t stream)
{
    return withStream(stream,
        [&](const CUstream_st& on) { return exists(executable) ? checkUncaptured(on) : cudaErrorInvalidValue; });
}

cudaError_t cudaGraphLaunch(cudaGraphExec_t executable, cudaStream_t stream)
{
    return withStream(stream, [&](CUstream_st& on) {
        if (const cudaError_t status = cudaGraphUpload(executable, stream); status != cudaSuccess)
            return status;
        for (Allocation* allocation : memoryLeftBy(executable->plan)) {
            if ((executable->flags & cudaGraphInstantiateFlagAutoFreeOnLaunch) == 0)
                return cudaErrorInvalidValue;
            memory().release(*allocation);
        }
        join(on.progress, executable->latestLaunch);
        const cudaError_t status = run(executable->plan, on);
        std::ignore = enqueue(stream); // so that the default stream waits for every branch
        executable->latestLaunch = on.progress;
        return fault() == cudaSuccess ? status : cudaSuccess;
    });
}

cudaError_t cudaGraphExecDestroy(cudaGraphExec_t executable)
{
    return apiCall([&] { return validIf(handles<CUgraphExec_st>().destroy(executable)); });
}

cudaError_t cudaGraphNodeSetEnabled(cudaGraphExec_t executable, cudaGraphNode_t node, unsigned isEnabled)
{
    return withStep(executable, node, [&](Step& step) {
        return canBeDisabled(step) ? give(&step.isEnabled, isEnabled != 0) : cudaErrorInvalidValue;
    });
}

cudaError_t cudaGraphNodeGetEnabled(cudaGraphExec_t executable, cudaGraphNode_t node, unsigned* isEnabled)
{
    return withStep(executable, node, [&](const Step& step) {
        return canBeDisabled(step) ? give(isEnabled, step.isEnabled ? 1U : 0U) : cudaErrorInvalidValue;
    });
}
