// SPDX-License-Identifier: MIT
#pragma once

#include "runtime/graph.h"
#include "runtime/stream_state.h"

#include <thread>

// While a stream is being captured, its work becomes the nodes of a graph, and some calls are illegal.
namespace warpdesk_emu {

struct Capture {
    std::uint64_t id = 0;
    cudaGraph_t graph = nullptr; // null once the capture is over
    cudaStream_t origin = nullptr;
    cudaStreamCaptureMode mode = cudaStreamCaptureModeRelaxed;
    bool ownsGraph = true;
    bool isInvalidated = false;
    std::thread::id thread = std::this_thread::get_id();
};

void beginCapture(CUstream_st& stream, cudaGraph_t graph, Nodes dependencies, cudaStreamCaptureMode mode);
// Frees its streams. The graph is destroyed, unless it is wanted or was the program's already.
void endCapture(Capture& capture, bool graphIsWanted);
void destroyCaptures();
// Adds a node after the stream's latest.
[[nodiscard]] cudaError_t record(CUstream_st& stream, const Operation& operation);
// The operation that this call submits to the stream that it is given.
[[nodiscard]] cudaError_t recordAlone(Operation& operation, const StreamWork& call);

// The legacy stream waits for every blocking stream, so it cannot be used while one of those is being captured.
[[nodiscard]] bool wouldJoinCapture(const CUstream_st& stream);

// Each of these invalidates the captures that it finds against the call.
[[nodiscard]] cudaError_t invalidate(Capture& capture, cudaError_t error);
[[nodiscard]] cudaError_t checkUncaptured(const CUstream_st& stream);
// For a call that may wait for the device, which a capture's mode may forbid.
[[nodiscard]] cudaError_t checkCaptureModes();
// Says whether there were any.
[[nodiscard]] bool invalidateAllCaptures();

inline thread_local cudaStreamCaptureMode captureModeOfThread = cudaStreamCaptureModeGlobal;

template <typename Body>
cudaError_t unsafeCall(Body body, const char* name = __builtin_FUNCTION())
{
    return apiCall(
        [&] {
            const cudaError_t status = checkCaptureModes();
            return status == cudaSuccess ? body() : status;
        },
        name);
}

} // namespace warpdesk_emu
