// SPDX-License-Identifier: MIT
#pragma once

#include "runtime/streams.h"
#include "runtime/trace.h"

#include <functional>

namespace warpdesk_emu {

// Does its work at once, on the stream that it is given. It may run much later and many times, so it owns its inputs.
using StreamWork = std::function<cudaError_t(cudaStream_t stream)>;

// Runs the work now or, if the stream is being captured, at each launch of the graph. The caller holds the DeviceLock.
[[nodiscard]] cudaError_t submit(cudaStream_t stream, StreamWork work);
[[nodiscard]] bool isCapturing(cudaStream_t stream);
// Where the program asked for the running work: in a graph, that is where its node was made.
[[nodiscard]] Trace traceOfWork();

} // namespace warpdesk_emu
