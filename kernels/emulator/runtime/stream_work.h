// SPDX-License-Identifier: MIT
#pragma once

#include "emu/graph_types.h"
#include "runtime/streams.h"
#include "runtime/trace.h"

#include <functional>

namespace warpdesk_emu {

// Does its work at once, on the stream that it is given. It may run much later and many times, so it owns its inputs.
using StreamWork = std::function<cudaError_t(cudaStream_t stream)>;

// Runs the work now or, if the stream is being captured, at each launch of the graph. The caller holds the DeviceLock.
// Its node is a kernel's, unless `node` describes it otherwise.
[[nodiscard]] cudaError_t submit(cudaStream_t stream, const StreamWork& work, const cudaGraphNodeParams& node = {});
[[nodiscard]] bool isCapturing(cudaStream_t stream);
// Where the program asked for the running work: in a graph, that is where its node was made.
[[nodiscard]] Trace traceOfWork(const Trace& outsideGraphs = Trace::here());

template <typename Parameters>
[[nodiscard]] cudaGraphNodeParams nodeOf(
    cudaGraphNodeType type, Parameters cudaGraphNodeParams::*member, const Parameters& parameters)
{
    cudaGraphNodeParams node{};
    node.type = type;
    node.*member = parameters;
    return node;
}

} // namespace warpdesk_emu
