// SPDX-License-Identifier: MIT
#include "runtime/api_call.h"
#include "runtime/memory.h"

#include <algorithm>

// There is nowhere else for managed memory to be, so a hint about it is only kept for the program to read back.

using namespace warpdesk_emu;

namespace {

constexpr std::size_t hintPageBytes = 4096;

template <typename Body>
cudaError_t withManagedRange(const void* pointer, std::size_t bytes, Body body)
{
    return apiCall([&] {
        Allocation* allocation = memory().findLive(pointer);
        if (allocation == nullptr || !allocation->span.contains({addressOf(pointer), bytes})
            || (allocation->space != Space::Managed && allocation->space != Space::ManagedVariable))
            return cudaErrorInvalidValue;
        const std::size_t offset = addressOf(pointer) - allocation->span.begin;
        const std::size_t first = offset - offset % hintPageBytes;
        return body(allocation->hints, Span{first, roundUp(offset + bytes, hintPageBytes) - first});
    });
}

cudaError_t keepHint(const void* pointer, std::size_t bytes, int attribute, int value, bool isValid = true)
{
    return withManagedRange(pointer, bytes, [&](std::vector<Hint>& hints, Span pages) {
        if (!isValid)
            return cudaErrorInvalidDevice;
        hints.erase(std::remove_if(hints.begin(), hints.end(),
                        [&](const Hint& hint) { return hint.attribute == attribute && pages.contains(hint.pages); }),
            hints.end());
        hints.push_back({pages, attribute, value});
        return cudaSuccess;
    });
}

// The value that all of these pages share, or else `none`.
int commonValue(const std::vector<Hint>& hints, Span pages, int attribute, int none)
{
    const auto valueAt = [&](Address page) {
        const auto latest = std::find_if(hints.rbegin(), hints.rend(),
            [&](const Hint& hint) { return hint.attribute == attribute && hint.pages.contains(page); });
        return latest != hints.rend() ? latest->value : none;
    };
    const int first = valueAt(pages.begin);
    for (const Hint& hint : hints)
        for (const Address edge : {hint.pages.begin, hint.pages.end()})
            if (pages.contains(edge) && valueAt(edge) != first)
                return none;
    return first;
}

bool isKnownLocation(cudaMemLocation location)
{
    return location.type != cudaMemLocationTypeDevice || location.id == 0;
}

int deviceOf(cudaMemLocation location)
{
    return location.type == cudaMemLocationTypeDevice ? location.id : cudaCpuDeviceId;
}

// Each processor that may access the memory is kept as an attribute of its own, beyond CUDA's.
int accessAttributeOf(int device)
{
    return device == cudaCpuDeviceId ? -1 : -2;
}

std::vector<int> valuesOf(cudaMemRangeAttribute attribute, const std::vector<Hint>& hints, Span pages)
{
    const bool isOfPrefetch = attribute == cudaMemRangeAttributeLastPrefetchLocation
        || attribute >= cudaMemRangeAttributeLastPrefetchLocationType;
    const int place = commonValue(hints, pages,
        isOfPrefetch ? cudaMemRangeAttributeLastPrefetchLocation : cudaMemRangeAttributePreferredLocation,
        cudaInvalidDeviceId);
    std::vector<int> devices;
    switch (attribute) {
    case cudaMemRangeAttributeReadMostly:
        return {commonValue(hints, pages, attribute, 0)};
    case cudaMemRangeAttributeAccessedBy:
        for (const int device : {0, cudaCpuDeviceId})
            if (commonValue(hints, pages, accessAttributeOf(device), 0) != 0)
                devices.push_back(device);
        return devices;
    case cudaMemRangeAttributePreferredLocationType:
    case cudaMemRangeAttributeLastPrefetchLocationType:
        if (place == cudaInvalidDeviceId)
            return {cudaMemLocationTypeInvalid};
        return {place == cudaCpuDeviceId ? cudaMemLocationTypeHost : cudaMemLocationTypeDevice};
    default:
        return {place};
    }
}

} // namespace

cudaError_t cudaMemPrefetchAsync(
    const void* pointer, size_t bytes, cudaMemLocation location, unsigned /*flags*/, cudaStream_t stream)
{
    const DeviceLock lock;
    const int device = deviceOf(location);
    const cudaError_t status
        = keepHint(pointer, bytes, cudaMemRangeAttributeLastPrefetchLocation, device, isKnownLocation(location));
    if (status == cudaSuccess && timeline != nullptr)
        timeline->prefetch({addressOf(pointer), bytes}, device == cudaCpuDeviceId, stream);
    return status;
}

cudaError_t cudaMemAdvise(const void* pointer, size_t bytes, cudaMemoryAdvise advice, cudaMemLocation location)
{
    const ApiCall call;
    const int device = deviceOf(location);
    switch (advice) {
    case cudaMemAdviseSetReadMostly:
    case cudaMemAdviseUnsetReadMostly:
        return keepHint(pointer, bytes, cudaMemRangeAttributeReadMostly, advice == cudaMemAdviseSetReadMostly ? 1 : 0);
    case cudaMemAdviseSetPreferredLocation:
        return keepHint(pointer, bytes, cudaMemRangeAttributePreferredLocation, device, isKnownLocation(location));
    case cudaMemAdviseUnsetPreferredLocation:
        return keepHint(pointer, bytes, cudaMemRangeAttributePreferredLocation, cudaInvalidDeviceId);
    case cudaMemAdviseSetAccessedBy:
    case cudaMemAdviseUnsetAccessedBy:
        return keepHint(pointer, bytes, accessAttributeOf(device), advice == cudaMemAdviseSetAccessedBy ? 1 : 0,
            isKnownLocation(location));
    }
    return recorded(cudaErrorInvalidValue);
}

cudaError_t cudaStreamAttachMemAsync(cudaStream_t /*stream*/, void* pointer, size_t bytes, unsigned /*flags*/)
{
    return withManagedRange(pointer, bytes, [](const std::vector<Hint>&, Span) { return cudaSuccess; });
}

cudaError_t cudaMemRangeGetAttribute(
    void* data, size_t dataBytes, cudaMemRangeAttribute attribute, const void* pointer, size_t bytes)
{
    return withManagedRange(pointer, bytes, [&](const std::vector<Hint>& hints, Span pages) {
        const std::size_t count = dataBytes / sizeof(int);
        if (data == nullptr || count == 0 || dataBytes % sizeof(int) != 0
            || (count > 1 && attribute != cudaMemRangeAttributeAccessedBy)
            || attribute < cudaMemRangeAttributeReadMostly || attribute > cudaMemRangeAttributeLastPrefetchLocationId)
            return cudaErrorInvalidValue;
        std::vector<int> values = valuesOf(attribute, hints, pages);
        values.resize(count, cudaInvalidDeviceId);
        std::copy(values.begin(), values.end(), static_cast<int*>(data));
        return cudaSuccess;
    });
}

cudaError_t cudaMemRangeGetAttributes(
    void** data, size_t* dataBytes, cudaMemRangeAttribute* attributes, size_t count, const void* pointer, size_t bytes)
{
    cudaError_t status = recorded(validIf(data != nullptr && dataBytes != nullptr && attributes != nullptr));
    for (std::size_t i = 0; i < count && status == cudaSuccess; ++i)
        status = cudaMemRangeGetAttribute(data[i], dataBytes[i], attributes[i], pointer, bytes);
    return status;
}
