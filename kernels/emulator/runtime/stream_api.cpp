// SPDX-License-Identifier: MIT
#include "runtime/capture.h"
#include "runtime/device_runtime.h"

#include <algorithm>

using namespace warpdesk_emu;

namespace {

constexpr int greatestPriority = -5;

bool isStreamAttribute(cudaStreamAttrID attribute)
{
    return attribute == cudaStreamAttributeAccessPolicyWindow || attribute == cudaStreamAttributeSynchronizationPolicy
        || attribute == cudaStreamAttributeMemSyncDomain || attribute == cudaStreamAttributeMemSyncDomainMap
        || attribute == cudaStreamAttributePriority;
}

bool isValid(const cudaAccessPolicyWindow& window)
{
    return window.hitRatio >= 0 && window.hitRatio <= 1 && window.missProp != cudaAccessPropertyPersisting;
}

// What a host function reads must have been written, so it counts as the host waiting.
cudaError_t waitToCallHost(cudaStream_t stream, const char* name)
{
    return apiCall([&] { return waitForStream(stream); }, name);
}

} // namespace

cudaError_t cudaStreamCreateWithPriority(cudaStream_t* stream, unsigned flags, int priority)
{
    return apiCall([&] {
        if (stream == nullptr || flags > cudaStreamNonBlocking)
            return cudaErrorInvalidValue;
        return give(stream, makeStream(flags, std::clamp(priority, greatestPriority, 0)));
    });
}

cudaError_t cudaStreamCreateWithFlags(cudaStream_t* stream, unsigned flags)
{
    const ApiCall call;
    if (isOnDevice)
        return createStreamInKernel(stream, flags);
    return cudaStreamCreateWithPriority(stream, flags, 0);
}

cudaError_t cudaStreamCreate(cudaStream_t* stream)
{
    const ApiCall call;
    return cudaStreamCreateWithFlags(stream, cudaStreamDefault);
}

cudaError_t cudaStreamDestroy(cudaStream_t stream)
{
    if (isOnDevice)
        return destroyInKernel(stream);
    const auto destroy = [](const CUstream_st& found) {
        if (found.captured.capture && found.captured.capture->origin == &found)
            endCapture(*found.captured.capture, false);
        handles<CUstream_st>().destroy(&found);
        return cudaSuccess;
    };
    return withHandle(stream, destroy, cudaErrorInvalidResourceHandle);
}

cudaError_t cudaStreamGetFlags(cudaStream_t stream, unsigned* flags)
{
    return withStream(stream, [&](const CUstream_st& found) { return give(flags, found.flags); });
}

cudaError_t cudaStreamGetPriority(cudaStream_t stream, int* priority)
{
    return withStream(stream, [&](const CUstream_st& found) { return give(priority, found.priority); });
}

cudaError_t cudaStreamGetId(cudaStream_t stream, unsigned long long* id)
{
    return withStream(stream, [&](const CUstream_st& found) { return give(id, found.id); });
}

cudaError_t cudaStreamGetDevice(cudaStream_t stream, int* device)
{
    return withStream(stream, [&](const CUstream_st&) { return give(device, 0); });
}

cudaError_t cudaDeviceGetStreamPriorityRange(int* least, int* greatest)
{
    std::ignore = give(least, 0);
    std::ignore = give(greatest, greatestPriority);
    return cudaSuccess;
}

// Attributes change only a GPU's speed, so they are kept for the program to read back.
cudaError_t cudaStreamSetAttribute(cudaStream_t stream, cudaStreamAttrID attribute, const cudaStreamAttrValue* value)
{
    return withStream(stream, [&](CUstream_st& found) {
        if (value == nullptr || !isStreamAttribute(attribute)
            || (attribute == cudaStreamAttributeAccessPolicyWindow && !isValid(value->accessPolicyWindow)))
            return cudaErrorInvalidValue;
        if (attribute == cudaStreamAttributePriority)
            return give(&found.priority, std::clamp(value->priority, greatestPriority, 0));
        return give(&found.attributes[attribute], *value);
    });
}

cudaError_t cudaStreamGetAttribute(cudaStream_t stream, cudaStreamAttrID attribute, cudaStreamAttrValue* value)
{
    return withStream(stream, [&](const CUstream_st& found) {
        cudaStreamAttrValue known{};
        if (const auto set = found.attributes.find(attribute); set != found.attributes.end())
            known = set->second;
        else if (attribute == cudaStreamAttributePriority)
            known.priority = found.priority;
        else if (attribute == cudaStreamAttributeSynchronizationPolicy)
            known.syncPolicy = cudaSyncPolicyAuto;
        return isStreamAttribute(attribute) ? give(value, known) : cudaErrorInvalidValue;
    });
}

cudaError_t cudaStreamCopyAttributes(cudaStream_t to, cudaStream_t from)
{
    return withStream(to, [&](CUstream_st& copy) {
        return withStream(from, [&](const CUstream_st& model) {
            copy.priority = model.priority;
            return give(&copy.attributes, model.attributes);
        });
    });
}

cudaError_t cudaStreamSynchronize(cudaStream_t stream)
{
    return withStream(stream, [&](const CUstream_st& found) {
        const cudaError_t status = checkUncaptured(found);
        return status == cudaSuccess ? unsafeCall([&] { return waitForStream(stream); }) : status;
    });
}

cudaError_t cudaStreamQuery(cudaStream_t stream)
{
    const ApiCall call;
    return cudaStreamSynchronize(stream);
}

cudaError_t cudaStreamAddCallback(cudaStream_t stream, cudaStreamCallback_t callback, void* data, unsigned flags)
{
    if (callback == nullptr || flags != 0)
        return recorded(cudaErrorInvalidValue);
    const cudaError_t status = waitToCallHost(stream, "cudaStreamAddCallback");
    if (status == cudaSuccess || status == fault())
        callback(stream, status, data);
    return status;
}

cudaError_t cudaLaunchHostFunc(cudaStream_t stream, cudaHostFn_t function, void* data)
{
    if (function == nullptr)
        return recorded(cudaErrorInvalidValue);
    const auto call = [function, data](cudaStream_t on) {
        const cudaError_t status = waitToCallHost(on, "cudaLaunchHostFunc");
        const InRuntime inProgram(false);
        if (status == cudaSuccess)
            function(data);
        return status;
    };
    if (const DeviceLock lock(""); isCapturing(stream))
        return recorded(
            submit(stream, call, nodeOf(cudaGraphNodeTypeHost, &cudaGraphNodeParams::host, {function, data})));
    return call(stream); // without the lock, since it may wait for another of the host's threads
}
