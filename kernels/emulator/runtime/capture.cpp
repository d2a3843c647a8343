// SPDX-License-Identifier: MIT
#include "runtime/capture.h"

#include <algorithm>

namespace warpdesk_emu {
namespace {

struct Captures : std::vector<std::shared_ptr<Capture>> { };

template <typename Visit>
void forEachBlockingCapture(Visit visit)
{
    if (lasting<Captures>().empty())
        return;
    handles<CUstream_st>().forEach([&](const CUstream_st& stream) {
        if (stream.captured.capture && stream.flags != cudaStreamNonBlocking)
            visit(*stream.captured.capture);
    });
}

} // namespace

void beginCapture(CUstream_st& stream, cudaGraph_t graph, Nodes dependencies, cudaStreamCaptureMode mode)
{
    static std::uint64_t begun = 0;
    const bool ownsGraph = graph == nullptr;
    if (ownsGraph)
        graph = handles<CUgraph_st>().add({{}, true});
    stream.captured
        = {std::make_shared<Capture>(Capture{++begun, graph, &stream, mode, ownsGraph}), std::move(dependencies)};
    lasting<Captures>().push_back(stream.captured.capture);
}

void endCapture(Capture& capture, bool graphIsWanted)
{
    CUgraph_st* graph = std::exchange(capture.graph, nullptr);
    if (capture.ownsGraph && graphIsWanted)
        graph->isOwned = false;
    else if (capture.ownsGraph)
        destroyGraph(graph);
    handles<CUstream_st>().forEach([&](CUstream_st& stream) {
        if (stream.captured.capture.get() == &capture)
            stream.captured = {};
    });
    auto& all = lasting<Captures>();
    all.erase(std::find_if(all.begin(), all.end(), [&](const auto& each) { return each.get() == &capture; }));
}

void destroyCaptures()
{
    lasting<Captures>().clear();
}

cudaError_t record(CUstream_st& stream, const Operation& operation)
{
    Capture& capture = *stream.captured.capture;
    Nodes& latest = stream.captured.nodes;
    // The program may have destroyed the graph that it lent, or one of the nodes.
    if (capture.isInvalidated || !exists(capture.graph)
        || !nodesFrom(capture.graph, latest.data(), nullptr, latest.size()))
        return invalidate(capture, cudaErrorStreamCaptureInvalidated);
    latest = {addNode(*capture.graph, operation, latest)};
    return cudaSuccess;
}

cudaError_t recordAlone(Operation& operation, const StreamWork& call)
{
    const OwnStream stream(makeStream(cudaStreamNonBlocking));
    beginCapture(*stream, nullptr, {}, cudaStreamCaptureModeRelaxed);
    cudaError_t status = call(stream.get());
    if (status == cudaSuccess)
        status = stream->captured.nodes.empty() ? cudaErrorInvalidValue
                                                : give(&operation, stream->captured.nodes.front()->operation);
    endCapture(*stream->captured.capture, false);
    return status;
}

bool wouldJoinCapture(const CUstream_st& stream)
{
    bool would = false;
    if (isLegacy(stream))
        forEachBlockingCapture([&](const Capture&) { would = true; });
    return would;
}

cudaError_t invalidate(Capture& capture, cudaError_t error)
{
    capture.isInvalidated = true;
    return error;
}

cudaError_t checkUncaptured(const CUstream_st& stream)
{
    if (stream.captured.capture)
        return invalidate(*stream.captured.capture, cudaErrorStreamCaptureUnsupported);
    cudaError_t status = cudaSuccess;
    if (isLegacy(stream))
        forEachBlockingCapture([&](Capture& capture) { status = invalidate(capture, cudaErrorStreamCaptureImplicit); });
    return status;
}

cudaError_t checkCaptureModes()
{
    cudaError_t status = cudaSuccess;
    for (const std::shared_ptr<Capture>& capture : lasting<Captures>()) {
        const cudaStreamCaptureMode laxerMode = std::max(capture->mode, captureModeOfThread);
        if (laxerMode == cudaStreamCaptureModeGlobal
            || (laxerMode == cudaStreamCaptureModeThreadLocal && capture->thread == std::this_thread::get_id()))
            status = invalidate(*capture, cudaErrorStreamCaptureUnsupported);
    }
    return status;
}

bool invalidateAllCaptures()
{
    for (const std::shared_ptr<Capture>& capture : lasting<Captures>())
        capture->isInvalidated = true;
    return !lasting<Captures>().empty();
}

bool isCapturing(cudaStream_t stream)
{
    const CUstream_st* found = lasting<Captures>().empty() ? nullptr : findStream(stream);
    return found != nullptr && found->captured.capture;
}

cudaError_t submit(cudaStream_t stream, const StreamWork& work, const cudaGraphNodeParams& node)
{
    CUstream_st* found = lasting<Captures>().empty() ? nullptr : findStream(stream);
    if (found != nullptr && found->captured.capture)
        return record(*found, {node, work, Trace::here()});
    const cudaError_t status = found != nullptr ? checkUncaptured(*found) : cudaSuccess;
    return status == cudaSuccess ? work(stream) : status;
}

} // namespace warpdesk_emu
