// SPDX-License-Identifier: MIT
#include "runtime/capture.h"

#include <algorithm>
#include <set>

using namespace warpdesk_emu;

namespace {

bool isMode(cudaStreamCaptureMode mode)
{
    return static_cast<unsigned>(mode) <= cudaStreamCaptureModeRelaxed;
}

cudaError_t begin(CUstream_st& stream, cudaGraph_t graph, Nodes dependencies, cudaStreamCaptureMode mode)
{
    if (!isMode(mode))
        return cudaErrorInvalidValue;
    if (isLegacy(stream))
        return cudaErrorStreamCaptureUnsupported;
    if (stream.captured.capture)
        return cudaErrorIllegalState;
    beginCapture(stream, graph, std::move(dependencies), mode);
    return cudaSuccess;
}

// Whether the first stream has waited for the work of all that were forked from it.
bool hasJoinedAll(const CUstream_st& origin)
{
    std::set<cudaGraphNode_t> joined;
    for (Nodes next = origin.captured.nodes; !next.empty();) {
        CUgraphNode_st* node = next.back();
        next.pop_back();
        if (exists(node) && joined.insert(node).second)
            next.insert(next.end(), node->dependencies.begin(), node->dependencies.end());
    }
    bool hasAll = true;
    handles<CUstream_st>().forEach([&](const CUstream_st& stream) {
        if (stream.captured.capture == origin.captured.capture)
            for (CUgraphNode_st* node : stream.captured.nodes)
                hasAll = hasAll && joined.count(node) > 0;
    });
    return hasAll;
}

} // namespace

cudaError_t cudaStreamBeginCapture(cudaStream_t stream, cudaStreamCaptureMode mode)
{
    return withStream(stream, [&](CUstream_st& found) { return begin(found, nullptr, {}, mode); });
}

cudaError_t cudaStreamBeginCaptureToGraph(cudaStream_t stream, cudaGraph_t graph, const cudaGraphNode_t* dependencies,
    const cudaGraphEdgeData* edges, size_t count, cudaStreamCaptureMode mode)
{
    return withStream(stream, [&](CUstream_st& found) {
        const std::optional<Nodes> nodes = nodesFrom(graph, dependencies, edges, count);
        return exists(graph) && nodes ? begin(found, graph, *nodes, mode) : cudaErrorInvalidValue;
    });
}

cudaError_t cudaStreamEndCapture(cudaStream_t stream, cudaGraph_t* graph)
{
    return withStream(stream, [&](const CUstream_st& found) {
        std::ignore = give(graph, nullptr);
        const std::shared_ptr<Capture> capture = found.captured.capture;
        if (!capture)
            return cudaErrorIllegalState;
        if (capture->origin != &found)
            return invalidate(*capture, cudaErrorStreamCaptureUnmatched);
        cudaError_t status = cudaSuccess;
        if (capture->mode != cudaStreamCaptureModeRelaxed && capture->thread != std::this_thread::get_id())
            status = cudaErrorStreamCaptureWrongThread;
        else if (capture->isInvalidated)
            status = cudaErrorStreamCaptureInvalidated;
        else if (!hasJoinedAll(found))
            status = cudaErrorStreamCaptureUnjoined;
        else
            std::ignore = give(graph, capture->graph);
        endCapture(*capture, status == cudaSuccess && graph != nullptr);
        return status;
    });
}

cudaError_t cudaStreamGetCaptureInfo(cudaStream_t stream, cudaStreamCaptureStatus* status, unsigned long long* id,
    cudaGraph_t* graph, const cudaGraphNode_t** dependencies, const cudaGraphEdgeData** edges, size_t* count)
{
    return withStream(stream, [&](const CUstream_st& found) {
        if (wouldJoinCapture(found))
            return cudaErrorStreamCaptureImplicit;
        const auto& [capture, nodes] = found.captured;
        if (!capture || capture->isInvalidated)
            return give(status, capture ? cudaStreamCaptureStatusInvalidated : cudaStreamCaptureStatusNone);
        auto& ordinaryEdges = lasting<std::map<std::size_t, std::vector<cudaGraphEdgeData>>>()[nodes.size()];
        ordinaryEdges.resize(nodes.size());
        std::ignore = give(id, capture->id);
        std::ignore = give(graph, capture->graph);
        std::ignore = give(dependencies, nodes.data());
        std::ignore = give(edges, ordinaryEdges.data());
        std::ignore = give(count, nodes.size());
        return give(status, cudaStreamCaptureStatusActive);
    });
}

cudaError_t cudaStreamIsCapturing(cudaStream_t stream, cudaStreamCaptureStatus* status)
{
    return cudaStreamGetCaptureInfo(stream, status);
}

cudaError_t cudaStreamUpdateCaptureDependencies(
    cudaStream_t stream, cudaGraphNode_t* dependencies, const cudaGraphEdgeData* edges, size_t count, unsigned flags)
{
    return withStream(stream, [&](CUstream_st& found) {
        auto& [capture, latest] = found.captured;
        if (!capture)
            return cudaErrorIllegalState;
        const std::optional<Nodes> nodes = nodesFrom(capture->graph, dependencies, edges, count);
        if (!nodes || flags > cudaStreamSetCaptureDependencies)
            return cudaErrorInvalidValue;
        if (flags == cudaStreamSetCaptureDependencies)
            latest.clear();
        for (CUgraphNode_st* node : *nodes)
            if (!contains(latest, node))
                latest.push_back(node);
        return cudaSuccess;
    });
}

cudaError_t cudaThreadExchangeStreamCaptureMode(cudaStreamCaptureMode* mode)
{
    if (mode == nullptr || !isMode(*mode))
        return recorded(cudaErrorInvalidValue);
    std::swap(*mode, captureModeOfThread);
    return cudaSuccess;
}
