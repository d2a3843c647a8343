// SPDX-License-Identifier: MIT
#pragma once

#include "runtime/handles.h"
#include "runtime/streams.h"

#include <chrono>
#include <vector>

// What streams and events hold.
namespace warpdesk_emu {

// For each stream, the serial of its latest work that is known to have ended.
struct Progress : std::map<std::uint64_t, std::uint64_t> {
    Moment endsAt; // of all that work, if there is a timeline
};

struct Capture;

// A point in a capture: whatever comes after it depends on these nodes.
struct CapturePoint {
    std::shared_ptr<Capture> capture;
    std::vector<cudaGraphNode_t> nodes;
};

} // namespace warpdesk_emu

// NOLINTBEGIN(readability-identifier-naming): CUDA's names
struct CUstream_st {
    std::uint64_t id = 0;
    unsigned flags = cudaStreamDefault;
    int priority = 0;
    warpdesk_emu::Progress progress = {};
    warpdesk_emu::CapturePoint captured = {};
    std::map<cudaStreamAttrID, cudaStreamAttrValue> attributes = {};
};

struct CUevent_st {
    unsigned flags = cudaEventDefault;
    std::optional<std::chrono::steady_clock::time_point> recordedAt = {};
    warpdesk_emu::Progress progress = {};
    warpdesk_emu::CapturePoint captured = {};
};
// NOLINTEND(readability-identifier-naming)

namespace warpdesk_emu {

[[nodiscard]] cudaStream_t makeStream(unsigned flags, int priority = 0);
// Brought up to date with the streams that it waits for by default. Null if it does not exist.
[[nodiscard]] CUstream_st* findStream(cudaStream_t handle);
[[nodiscard]] bool isLegacy(const CUstream_st& stream);
void join(Progress& progress, const Progress& other);
// The timeline has found when the work that was queued last on this stream ends.
void endWorkAt(CUstream_st& stream, Moment end);
// The host waits.
void waitFor(const Progress& progress);

template <typename Body>
cudaError_t withStream(cudaStream_t handle, Body body, const char* name = __builtin_FUNCTION())
{
    return apiCall(
        [&] {
            CUstream_st* stream = findStream(handle);
            return stream != nullptr ? body(*stream) : cudaErrorInvalidResourceHandle;
        },
        name);
}

struct StreamDestroyer {
    void operator()(cudaStream_t stream) const { handles<CUstream_st>().destroy(stream); }
};

// One that the runtime has made for itself.
using OwnStream = std::unique_ptr<CUstream_st, StreamDestroyer>;

} // namespace warpdesk_emu
