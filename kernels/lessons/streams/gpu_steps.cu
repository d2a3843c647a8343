// SPDX-License-Identifier: MIT
#include "streams.h"

#include "harness/gpu/comparison.cuh"

#include "one_stream.cuh"

// These build on the first step, and the graph on the chunks.
#include "chunks.cuh"
#include "pinned.cuh"

#include "graph.cuh"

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
    const Graph graph = captureChunks(task, streams);
    comparison.roundTrip("graph", [&] { replay(graph, streams[0]); });
    comparison.run();
}

} // namespace streams
