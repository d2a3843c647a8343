// SPDX-License-Identifier: MIT
#include "runtime/copy_api.h"

#include "runtime/api_call.h"
#include "runtime/arrays.h"
#include "runtime/checks.h"
#include "runtime/device_runtime.h"
#include "runtime/stream_work.h"

#include <cstring>

using namespace warpdesk_emu;

namespace {

enum class Returns { WhenDone, AtOnce };

struct Queue {
    Returns returns = Returns::WhenDone;
    cudaStream_t stream = nullptr;
};

struct Request {
    Copy copy;
    Allocation* symbol = nullptr; // a variable that the call names, and so need not have asked the address of
    unsigned elementBytes = 1; // of what a memset repeats, which only a graph's can set
};

CopySide sideAt(const void* pointer, std::size_t rowPitch = 0, std::size_t slicePitch = 0)
{
    return {addressOf(pointer), rowPitch, slicePitch};
}

CopySide sideAt(const cudaPitchedPtr& array, cudaPos start = {})
{
    const std::size_t slicePitch = array.pitch * array.ysize;
    return {addressOf(array.ptr) + start.z * slicePitch + start.y * array.pitch + start.x, array.pitch, slicePitch};
}

bool isValid(const Copy& copy, const CopySide& side, bool mustReachDevice)
{
    const Allocation* allocation = side.allocation;
    if (allocation == nullptr)
        return !mustReachDevice && side.first != 0 && !memory().arena().contains(side.first);
    return !allocation->isFreed && allocation->hostKnowsAddress && allocation->span.contains(copy.spanOf(side));
}

bool isValid(const Copy& copy)
{
    const bool both = copy.kind == cudaMemcpyDeviceToDevice;
    return isValid(copy, copy.to, both || copy.kind == cudaMemcpyHostToDevice || !copy.from)
        && (!copy.from || isValid(copy, *copy.from, both || copy.kind == cudaMemcpyDeviceToHost));
}

// Even a "synchronous" copy within the device returns at once, and an "asynchronous" one to pageable memory does not.
bool makesHostWait(const Copy& copy, Returns returns)
{
    if (returns == Returns::AtOnce)
        return copy.to.allocation == nullptr;
    return !copy.to.isDeviceOnly() || (copy.from && !copy.from->isDeviceOnly());
}

bool staysOnDevice(const Copy& copy)
{
    const auto isOnDevice = [](const CopySide& side) {
        return side.allocation != nullptr && side.allocation->space != Space::Pinned
            && side.allocation->space != Space::Registered;
    };
    return isOnDevice(copy.to) && (!copy.from || isOnDevice(*copy.from));
}

void fillRow(Span row, unsigned value, unsigned elementBytes)
{
    if (elementBytes == 1 || value == 0) {
        std::memset(pointerTo(row.begin), static_cast<int>(value), row.bytes);
        return;
    }
    for (std::size_t byte = 0; byte < row.bytes; ++byte)
        pointerTo(row.begin)[byte] = static_cast<unsigned char>(value >> ((byte & (elementBytes - 1)) * 8));
}

void move(const Copy& copy, unsigned elementBytes)
{
    copy.forEachRow(copy.to, copy.from.value_or(copy.to), [&](Span row, Address from) {
        if (copy.from)
            std::memmove(pointerTo(row.begin), pointerTo(from), row.bytes);
        else
            fillRow(row, copy.fillByte, elementBytes);
    });
}

// Finds the allocation on each side, and says whether the copy suits them.
bool resolve(Request& request)
{
    Copy& copy = request.copy;
    copy.to.allocation = memory().find(copy.to.first);
    if (copy.from)
        copy.from->allocation = memory().find(copy.from->first);
    const bool knewAddress = request.symbol != nullptr && std::exchange(request.symbol->hostKnowsAddress, true);
    checks::inspectCopy(copy);
    const bool suits = isValid(copy);
    if (request.symbol != nullptr)
        request.symbol->hostKnowsAddress = knewAddress;
    return suits;
}

cudaError_t run(Request request, Queue queue)
{
    if (!resolve(request))
        return cudaErrorInvalidValue;
    const Copy& copy = request.copy;
    const std::optional<Ticket> ticket = enqueue(queue.stream);
    if (!ticket)
        return cudaErrorInvalidResourceHandle;
    if (timeline != nullptr)
        timeline->beginCopy(copy, queue.stream);
    if (makesHostWait(copy, queue.returns))
        waitForStream(queue.stream);
    if (staysOnDevice(copy))
        countDeviceWork();
    checks::beginCopy(copy);
    move(copy, request.elementBytes);
    checks::endCopy(copy, *ticket);
    return cudaSuccess;
}

cudaGraphNodeParams nodeFor(const Copy& copy)
{
    const auto pitched = [&](const CopySide& side) {
        const std::size_t pitch = side.rowPitch > 0 ? side.rowPitch : copy.extent.width;
        return make_cudaPitchedPtr(pointerTo(side.first), pitch, copy.extent.width,
            side.slicePitch > 0 ? side.slicePitch / pitch : copy.extent.height);
    };
    if (!copy.from)
        return nodeOf(cudaGraphNodeTypeMemset, &cudaGraphNodeParams::memset,
            {pointerTo(copy.to.first), copy.to.rowPitch, static_cast<unsigned char>(copy.fillByte), 1,
                copy.extent.width, copy.extent.height});
    return nodeOf(cudaGraphNodeTypeMemcpy, &cudaGraphNodeParams::memcpy,
        {0, {}, {nullptr, {}, pitched(*copy.from), nullptr, {}, pitched(copy.to), copy.extent, copy.kind}});
}

// A graph's own memory exists only once it is launched, so a node that uses it is checked only then.
bool usesGraphMemory(const Copy& copy)
{
    const auto isGraphs = [](const CopySide& side) {
        const Allocation* allocation = memory().find(side.first);
        return allocation != nullptr && allocation->belongsToGraph;
    };
    return isGraphs(copy.to) || (copy.from && isGraphs(*copy.from));
}

cudaError_t perform(const Copy& copy, Queue queue, Allocation* symbol = nullptr, unsigned elementBytes = 1)
{
    if (isOnDevice && queue.returns == Returns::AtOnce)
        return copyInKernel(copy, queue.stream);
    return apiCall([&] {
        if (copy.extent.width == 0 || copy.extent.height == 0 || copy.extent.depth == 0)
            return cudaSuccess;
        if (static_cast<unsigned>(copy.kind) > cudaMemcpyDefault)
            return cudaErrorInvalidMemcpyDirection;
        Request request{copy, symbol, elementBytes};
        if (isCapturing(queue.stream) && queue.returns == Returns::WhenDone)
            return waitForStream(queue.stream);
        if (isCapturing(queue.stream) && !usesGraphMemory(copy) && !resolve(request))
            return cudaErrorInvalidValue;
        return submit(
            queue.stream,
            [=](cudaStream_t stream) {
                return run(request, {queue.returns, stream});
            },
            nodeFor(copy));
    });
}

cudaError_t copyRows(CopySide to, CopySide from, cudaExtent extent, cudaMemcpyKind kind, Queue queue)
{
    if (extent.width > to.rowPitch || extent.width > from.rowPitch)
        return recorded(cudaErrorInvalidPitchValue);
    return perform({to, from, extent, kind}, queue);
}

cudaError_t copyBox(const cudaMemcpy3DParms* box, Queue queue)
{
    return apiCall([&] {
        const std::optional<cudaMemcpy3DParms> plain = box != nullptr ? withoutArrays(*box) : std::nullopt;
        if (!plain)
            return cudaErrorInvalidValue;
        return copyRows(sideAt(plain->dstPtr, plain->dstPos), sideAt(plain->srcPtr, plain->srcPos), plain->extent,
            plain->kind, queue);
    });
}

cudaError_t fill(CopySide to, cudaExtent extent, int byte, Queue queue)
{
    return extent.width <= to.rowPitch ? perform({to, std::nullopt, extent, cudaMemcpyDefault, byte}, queue)
                                       : recorded(cudaErrorInvalidValue);
}

template <typename Body>
cudaError_t withSymbol(const void* symbol, Body body)
{
    return apiCall([&] {
        Allocation* variable = memory().findLive(symbol);
        const bool isSymbol
            = variable != nullptr && variable->isVariable() && variable->span.begin == addressOf(symbol);
        return isSymbol ? body(*variable) : cudaErrorInvalidSymbol;
    });
}

// `usualKind` says which side the symbol is on.
cudaError_t copyWithSymbol(const void* symbol, std::size_t offset, const void* other, std::size_t bytes,
    cudaMemcpyKind kind, cudaMemcpyKind usualKind, Queue queue)
{
    return withSymbol(symbol, [&](Allocation& variable) {
        const bool toSymbol = usualKind == cudaMemcpyHostToDevice;
        if (kind != usualKind && kind != cudaMemcpyDeviceToDevice && kind != cudaMemcpyDefault)
            return cudaErrorInvalidMemcpyDirection;
        if (offset >= variable.span.bytes || (toSymbol && variable.space == Space::ConstVariable))
            return validIf(bytes == 0);
        const CopySide inside{variable.span.begin + offset};
        return perform({toSymbol ? inside : sideAt(other), toSymbol ? sideAt(other) : inside, {bytes, 1, 1}, kind},
            queue, &variable);
    });
}

} // namespace

cudaError_t warpdesk_emu::fillElements(const cudaMemsetParams& fill, cudaStream_t stream)
{
    const std::size_t width = fill.width * fill.elementSize;
    if ((fill.elementSize != 1 && fill.elementSize != 2 && fill.elementSize != 4)
        || addressOf(fill.dst) % fill.elementSize != 0 || (fill.height > 1 && width > fill.pitch))
        return cudaErrorInvalidValue;
    return perform({sideAt(fill.dst, fill.pitch), std::nullopt, {width, fill.height, 1}, cudaMemcpyDefault,
                       static_cast<int>(fill.value)},
        {Returns::AtOnce, stream}, nullptr, fill.elementSize);
}

cudaError_t cudaMemcpy(void* to, const void* from, size_t bytes, cudaMemcpyKind kind)
{
    const ApiCall call;
    return perform({sideAt(to), sideAt(from), {bytes, 1, 1}, kind}, {});
}

cudaError_t cudaMemcpyAsync(void* to, const void* from, size_t bytes, cudaMemcpyKind kind, cudaStream_t stream)
{
    const ApiCall call;
    return perform({sideAt(to), sideAt(from), {bytes, 1, 1}, kind}, {Returns::AtOnce, stream});
}

cudaError_t cudaMemcpyPeer(void* to, int toDevice, const void* from, int fromDevice, size_t bytes)
{
    const ApiCall call;
    return cudaMemcpyPeerAsync(to, toDevice, from, fromDevice, bytes);
}

cudaError_t cudaMemcpyPeerAsync(
    void* to, int toDevice, const void* from, int fromDevice, size_t bytes, cudaStream_t stream)
{
    const ApiCall call;
    return toDevice == 0 && fromDevice == 0 ? cudaMemcpyAsync(to, from, bytes, cudaMemcpyDeviceToDevice, stream)
                                            : recorded(cudaErrorInvalidDevice);
}

cudaError_t cudaMemcpy2D(
    void* to, size_t toPitch, const void* from, size_t fromPitch, size_t widthBytes, size_t height, cudaMemcpyKind kind)
{
    const ApiCall call;
    return copyRows(sideAt(to, toPitch), sideAt(from, fromPitch), {widthBytes, height, 1}, kind, {});
}

cudaError_t cudaMemcpy2DAsync(void* to, size_t toPitch, const void* from, size_t fromPitch, size_t widthBytes,
    size_t height, cudaMemcpyKind kind, cudaStream_t stream)
{
    const ApiCall call;
    return copyRows(
        sideAt(to, toPitch), sideAt(from, fromPitch), {widthBytes, height, 1}, kind, {Returns::AtOnce, stream});
}

cudaError_t cudaMemcpy3D(const cudaMemcpy3DParms* copy)
{
    const ApiCall call;
    return copyBox(copy, {});
}

cudaError_t cudaMemcpy3DAsync(const cudaMemcpy3DParms* copy, cudaStream_t stream)
{
    const ApiCall call;
    return copyBox(copy, {Returns::AtOnce, stream});
}

cudaError_t cudaMemcpyToSymbol(const void* symbol, const void* from, size_t bytes, size_t offset, cudaMemcpyKind kind)
{
    const ApiCall call;
    return copyWithSymbol(symbol, offset, from, bytes, kind, cudaMemcpyHostToDevice, {});
}

cudaError_t cudaMemcpyFromSymbol(void* to, const void* symbol, size_t bytes, size_t offset, cudaMemcpyKind kind)
{
    const ApiCall call;
    return copyWithSymbol(symbol, offset, to, bytes, kind, cudaMemcpyDeviceToHost, {});
}

cudaError_t cudaMemcpyToSymbolAsync(
    const void* symbol, const void* from, size_t bytes, size_t offset, cudaMemcpyKind kind, cudaStream_t stream)
{
    const ApiCall call;
    return copyWithSymbol(symbol, offset, from, bytes, kind, cudaMemcpyHostToDevice, {Returns::AtOnce, stream});
}

cudaError_t cudaMemcpyFromSymbolAsync(
    void* to, const void* symbol, size_t bytes, size_t offset, cudaMemcpyKind kind, cudaStream_t stream)
{
    const ApiCall call;
    return copyWithSymbol(symbol, offset, to, bytes, kind, cudaMemcpyDeviceToHost, {Returns::AtOnce, stream});
}

cudaError_t cudaGetSymbolAddress(void** pointer, const void* symbol)
{
    return withSymbol(symbol, [&](Allocation& variable) {
        variable.hostKnowsAddress = true;
        return give(pointer, pointerTo(variable.span.begin));
    });
}

cudaError_t cudaGetSymbolSize(size_t* bytes, const void* symbol)
{
    return withSymbol(symbol, [&](const Allocation& variable) { return give(bytes, variable.span.bytes); });
}

cudaError_t cudaMemset(void* pointer, int byte, size_t bytes)
{
    const ApiCall call;
    return fill(sideAt(pointer, bytes), {bytes, 1, 1}, byte, {});
}

cudaError_t cudaMemsetAsync(void* pointer, int byte, size_t bytes, cudaStream_t stream)
{
    const ApiCall call;
    return fill(sideAt(pointer, bytes), {bytes, 1, 1}, byte, {Returns::AtOnce, stream});
}

cudaError_t cudaMemset2D(void* pointer, size_t pitch, int byte, size_t widthBytes, size_t height)
{
    const ApiCall call;
    return fill(sideAt(pointer, pitch), {widthBytes, height, 1}, byte, {});
}

cudaError_t cudaMemset2DAsync(
    void* pointer, size_t pitch, int byte, size_t widthBytes, size_t height, cudaStream_t stream)
{
    const ApiCall call;
    return fill(sideAt(pointer, pitch), {widthBytes, height, 1}, byte, {Returns::AtOnce, stream});
}

cudaError_t cudaMemset3D(cudaPitchedPtr pointer, int byte, cudaExtent extent)
{
    const ApiCall call;
    return fill(sideAt(pointer), extent, byte, {});
}

cudaError_t cudaMemset3DAsync(cudaPitchedPtr pointer, int byte, cudaExtent extent, cudaStream_t stream)
{
    const ApiCall call;
    return fill(sideAt(pointer), extent, byte, {Returns::AtOnce, stream});
}
