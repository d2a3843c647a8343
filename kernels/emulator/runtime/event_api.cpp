// SPDX-License-Identifier: MIT
#include "runtime/capture.h"
#include "runtime/checks.h"
#include "runtime/device_runtime.h"
#include "runtime/findings.h"

#include <algorithm>

using namespace warpdesk_emu;

namespace {

template <typename Body>
cudaError_t withEvent(cudaEvent_t event, Body body)
{
    return withHandle(event, body, cudaErrorInvalidResourceHandle);
}

template <typename Body>
cudaError_t withBoth(cudaEvent_t event, cudaStream_t stream, Body body)
{
    return withEvent(event, [&](CUevent_st& marker) {
        return withStream(stream, [&](CUstream_st& found) { return body(marker, found); });
    });
}

cudaError_t recordNow(CUevent_st& event, const CUstream_st& stream)
{
    event.recordedAt = std::chrono::steady_clock::now();
    event.progress = stream.progress;
    event.captured = {};
    return cudaSuccess;
}

cudaError_t waitNow(const CUevent_st& event, CUstream_st& stream)
{
    join(stream.progress, event.progress);
    return validIf(enqueue(&stream).has_value());
}

// An event that was recorded in a capture marks a place in the graph, and no time.
cudaError_t checkUncaptured(const CUevent_st& event)
{
    const std::shared_ptr<Capture>& capture = event.captured.capture;
    if (!capture)
        return cudaSuccess;
    return capture->graph != nullptr ? invalidate(*capture, cudaErrorCapturedEvent) : cudaErrorInvalidValue;
}

// This is how a capture forks to another stream, and how that stream joins it again.
cudaError_t waitInCapture(const CapturePoint& point, CUstream_st& stream)
{
    Capture& capture = *point.capture;
    if (capture.graph == nullptr)
        return cudaErrorInvalidValue;
    if (capture.isInvalidated)
        return cudaErrorStreamCaptureInvalidated;
    if (isLegacy(stream))
        return invalidate(capture, cudaErrorStreamCaptureImplicit);
    if (stream.captured.capture && stream.captured.capture != point.capture)
        return invalidate(capture, invalidate(*stream.captured.capture, cudaErrorStreamCaptureMerge));
    stream.captured.capture = point.capture;
    for (CUgraphNode_st* node : point.nodes)
        if (!contains(stream.captured.nodes, node))
            stream.captured.nodes.push_back(node);
    return cudaSuccess;
}

} // namespace

cudaError_t cudaEventCreateWithFlags(cudaEvent_t* event, unsigned flags)
{
    if (isOnDevice)
        return createEventInKernel(event, flags);
    constexpr unsigned allFlags = cudaEventBlockingSync | cudaEventDisableTiming | cudaEventInterprocess;
    return apiCall(
        [&] { return flags > allFlags ? cudaErrorInvalidValue : handles<CUevent_st>().create(event, {flags}); });
}

cudaError_t cudaEventCreate(cudaEvent_t* event)
{
    const ApiCall call;
    return cudaEventCreateWithFlags(event, cudaEventDefault);
}

cudaError_t cudaEventDestroy(cudaEvent_t event)
{
    if (isOnDevice)
        return destroyInKernel(event);
    return apiCall([&] { return validIf(handles<CUevent_st>().destroy(event), cudaErrorInvalidResourceHandle); });
}

cudaError_t cudaEventRecordWithFlags(cudaEvent_t event, cudaStream_t stream, unsigned flags)
{
    const ApiCall call;
    if (isOnDevice)
        return recordEventInKernel(event, stream);
    return withBoth(event, stream, [&](CUevent_st& marker, const CUstream_st& found) {
        const std::shared_ptr<Capture>& capture = found.captured.capture;
        if (flags > cudaEventRecordExternal)
            return cudaErrorInvalidValue;
        if (!capture && flags == cudaEventRecordExternal)
            return cudaErrorIllegalState;
        if (capture && flags == cudaEventRecordDefault)
            return capture->isInvalidated ? cudaErrorStreamCaptureInvalidated : give(&marker.captured, found.captured);
        return submit(
            stream, [event](cudaStream_t on) { return withBoth(event, on, recordNow); },
            nodeOf(cudaGraphNodeTypeEventRecord, &cudaGraphNodeParams::eventRecord, {event}));
    });
}

cudaError_t cudaEventRecord(cudaEvent_t event, cudaStream_t stream)
{
    const ApiCall call;
    return cudaEventRecordWithFlags(event, stream, cudaEventRecordDefault);
}

cudaError_t cudaStreamWaitEvent(cudaStream_t stream, cudaEvent_t event, unsigned flags)
{
    const ApiCall call;
    if (isOnDevice)
        return waitForEventInKernel(stream, event);
    return withBoth(event, stream, [&](const CUevent_st& awaited, CUstream_st& found) {
        const std::shared_ptr<Capture>& capture = found.captured.capture;
        if (flags > (capture ? cudaEventWaitExternal : cudaEventWaitDefault))
            return cudaErrorInvalidValue;
        if (flags == cudaEventWaitDefault && awaited.captured.capture)
            return waitInCapture(awaited.captured, found);
        if (flags == cudaEventWaitDefault && capture)
            return awaited.recordedAt ? invalidate(*capture, cudaErrorStreamCaptureIsolation) : cudaSuccess;
        return submit(
            stream, [event](cudaStream_t on) { return withBoth(event, on, waitNow); },
            nodeOf(cudaGraphNodeTypeWaitEvent, &cudaGraphNodeParams::eventWait, {event}));
    });
}

cudaError_t cudaEventSynchronize(cudaEvent_t event)
{
    const ApiCall call;
    return withEvent(event, [](const CUevent_st& found) {
        cudaError_t status = checkUncaptured(found);
        if (status == cudaSuccess)
            status = checkCaptureModes();
        if (status == cudaSuccess)
            waitFor(found.progress);
        return status;
    });
}

cudaError_t cudaEventQuery(cudaEvent_t event)
{
    const ApiCall call;
    return cudaEventSynchronize(event);
}

cudaError_t cudaEventElapsedTime(float* milliseconds, cudaEvent_t start, cudaEvent_t stop)
{
    return apiCall([&] {
        for (const CUevent_st* event : {start, stop}) {
            if (exists(event) && event->captured.capture)
                return checkUncaptured(*event);
            if (!exists(event) || !event->recordedAt || (event->flags & cudaEventDisableTiming) != 0)
                return cudaErrorInvalidResourceHandle;
        }
        const auto isPending = [](const auto& work) { return !hostHasWaitedFor({work.first, work.second}); };
        if (checks::areOn && std::any_of(stop->progress.begin(), stop->progress.end(), isPending))
            warn(onHost("time-before-sync"));
        return give(
            milliseconds, std::chrono::duration<float, std::milli>(*stop->recordedAt - *start->recordedAt).count());
    });
}
