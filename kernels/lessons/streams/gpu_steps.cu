// SPDX-License-Identifier: MIT
#include "streams.h"

#include "harness/gpu/comparison.cuh"

#include "one_stream.cuh"

// These build on the first step, and the graph on the chunks.
#include "chunks.cuh"
#include "pinned.cuh"
#ifndef __WARPDESK_EMULATOR__
#include "graph.cuh"
#endif

namespace streams {

using namespace bench;

void addPageableStep(Comparison& comparison, Task task)
{
    comparison.roundTrip("one-stream", [task] { runInOneStream(task); });
}

// The pinning, the streams and the graph are made here, once, so none of them is timed.
void runPinnedSteps(Comparison& comparison, Task task)
{
    const Pinned pinned(task);
    const Streams streams{};
    comparison.roundTrip("pinned", [&] { pinned.run(); });
    comparison.roundTrip("chunks", [&] { runInChunks(task, streams); });
#ifndef __WARPDESK_EMULATOR__
    const Graph graph = captureChunks(task, streams);
    comparison.roundTrip("graph", [&] { replay(graph, streams[0]); });
#else
    comparison.roundTrip("graph", [] { skipUnderEmulator("CUDA graphs"); });
#endif
    comparison.run();
}

} // namespace streams
