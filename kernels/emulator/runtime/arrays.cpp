// SPDX-License-Identifier: MIT
#include "runtime/arrays.h"

#include "runtime/handles.h"

using namespace warpdesk_emu;

namespace {

// None for a call that returns only when its copy is done.
using MaybeStream = std::optional<cudaStream_t>;

bool fitsDevice(cudaExtent extent, bool isLayered)
{
    cudaDeviceProp device{};
    cudaGetDeviceProperties(&device, 0);
    const auto isWithin = [&](int width, int height, int depth) {
        return extent.width - 1 < std::size_t(width) && extent.height <= std::size_t(height)
            && extent.depth <= std::size_t(depth);
    };
    if (isLayered && extent.height == 0)
        return extent.depth > 0 && isWithin(device.maxTexture1DLayered[0], 0, device.maxTexture1DLayered[1]);
    const int* const most = isLayered ? device.maxTexture2DLayered : device.maxTexture3D;
    if (isLayered || extent.depth > 0)
        return extent.height > 0 && extent.depth > 0 && isWithin(most[0], most[1], most[2]);
    return extent.height > 0 ? isWithin(device.maxTexture2D[0], device.maxTexture2D[1], 0)
                             : isWithin(device.maxTexture1D, 0, 0);
}

bool fits(std::size_t start, std::size_t count, std::size_t size)
{
    return start <= size && count <= size - start;
}

// Null if the array lacks some of these rows.
void* rowsAt(cudaArray_const_t array, std::size_t x, std::size_t y, std::size_t width, std::size_t height)
{
    if (!exists(array) || !fits(x, width, array->image.pitch) || !fits(y, height, array->image.rows()))
        return nullptr;
    return pointerTo(array->image.rowAt(y, 0) + x);
}

// A run of bytes goes on into the next rows. The copy itself checks where it ends.
void* runAt(cudaArray_const_t array, std::size_t x, std::size_t y)
{
    return rowsAt(array, x, y, 1, 1);
}

std::size_t pitchOf(cudaArray_const_t array)
{
    return exists(array) ? array->image.pitch : SIZE_MAX;
}

cudaError_t copyTo(cudaArray_const_t array, std::size_t x, std::size_t y, const void* from, std::size_t pitch,
    std::size_t width, std::size_t height, cudaMemcpyKind kind, MaybeStream stream)
{
    return apiCall([&] {
        void* to = rowsAt(array, x, y, width, height);
        if (to == nullptr)
            return cudaErrorInvalidValue;
        return stream ? cudaMemcpy2DAsync(to, pitchOf(array), from, pitch, width, height, kind, *stream)
                      : cudaMemcpy2D(to, pitchOf(array), from, pitch, width, height, kind);
    });
}

cudaError_t copyFrom(void* to, std::size_t pitch, cudaArray_const_t array, std::size_t x, std::size_t y,
    std::size_t width, std::size_t height, cudaMemcpyKind kind, MaybeStream stream)
{
    return apiCall([&] {
        const void* from = rowsAt(array, x, y, width, height);
        if (from == nullptr)
            return cudaErrorInvalidValue;
        return stream ? cudaMemcpy2DAsync(to, pitch, from, pitchOf(array), width, height, kind, *stream)
                      : cudaMemcpy2D(to, pitch, from, pitchOf(array), width, height, kind);
    });
}

} // namespace

bool warpdesk_emu::isValidFormat(const cudaChannelFormatDesc& format)
{
    const int bits = format.x;
    return (bits == 32 || bits == 16 || (bits == 8 && format.f != cudaChannelFormatKindFloat))
        && static_cast<unsigned>(format.f) <= cudaChannelFormatKindFloat && (format.y == bits || format.y == 0)
        && (format.z == format.y || format.z == 0) && format.w == format.z;
}

std::optional<cudaMemcpy3DParms> warpdesk_emu::withoutArrays(cudaMemcpy3DParms copy)
{
    std::size_t elementBytes = 0;
    const auto replace = [&](cudaArray_t& array, cudaPitchedPtr& pointer, cudaPos& start) {
        if (array == nullptr)
            return true;
        if (!exists(array) || pointer.ptr != nullptr)
            return false;
        const Image& image = std::exchange(array, nullptr)->image;
        if (!fits(start.x, copy.extent.width, image.extent.width) || !fits(start.y, copy.extent.height, image.rows())
            || !fits(start.z, copy.extent.depth, image.slices())
            || (elementBytes != 0 && elementBytes != image.elementBytes()))
            return false;
        elementBytes = image.elementBytes();
        pointer = {pointerTo(image.first), image.pitch, image.pitch, image.rows()};
        start.x *= elementBytes;
        return true;
    };
    if (!replace(copy.srcArray, copy.srcPtr, copy.srcPos) || !replace(copy.dstArray, copy.dstPtr, copy.dstPos))
        return std::nullopt;
    copy.extent.width *= std::max<std::size_t>(elementBytes, 1);
    return copy;
}

cudaChannelFormatDesc cudaCreateChannelDesc(int x, int y, int z, int w, cudaChannelFormatKind kind)
{
    return {x, y, z, w, kind};
}

cudaError_t cudaMalloc3DArray(
    cudaArray_t* array, const cudaChannelFormatDesc* format, cudaExtent extent, unsigned flags)
{
    constexpr unsigned allFlags = cudaArrayLayered | cudaArraySurfaceLoadStore | cudaArrayTextureGather;
    return apiCall([&] {
        if (array == nullptr || format == nullptr || (flags & ~allFlags) != 0
            || !fitsDevice(extent, (flags & cudaArrayLayered) != 0))
            return cudaErrorInvalidValue;
        if (!isValidFormat(*format))
            return cudaErrorInvalidChannelDescriptor;
        Image image{0, *format, extent, 0, flags};
        image.pitch = extent.width * image.elementBytes();
        void* elements = nullptr;
        const cudaError_t status = cudaMalloc(&elements, image.pitch * image.rows() * image.slices());
        image.first = addressOf(elements);
        return status == cudaSuccess ? handles<cudaArray>().create(array, {image}) : status;
    });
}

cudaError_t cudaMallocArray(
    cudaArray_t* array, const cudaChannelFormatDesc* format, size_t width, size_t height, unsigned flags)
{
    const ApiCall call;
    return cudaMalloc3DArray(array, format, {width, height, 0}, flags);
}

cudaError_t cudaFreeArray(cudaArray_t array)
{
    return apiCall([&] {
        const cudaError_t status = exists(array) ? cudaFree(pointerTo(array->image.first)) : validIf(array == nullptr);
        if (status == cudaSuccess)
            handles<cudaArray>().destroy(array);
        return status;
    });
}

cudaError_t cudaArrayGetInfo(cudaChannelFormatDesc* format, cudaExtent* extent, unsigned* flags, cudaArray_t array)
{
    const auto tell = [&](const cudaArray& found) {
        std::ignore = give(format, found.image.format);
        std::ignore = give(extent, found.image.extent);
        std::ignore = give(flags, found.image.flags);
        return cudaSuccess;
    };
    return withHandle(array, tell, cudaErrorInvalidResourceHandle);
}

cudaError_t cudaGetChannelDesc(cudaChannelFormatDesc* format, cudaArray_const_t array)
{
    return withHandle(
        array, [&](const cudaArray& found) { return give(format, found.image.format); },
        cudaErrorInvalidResourceHandle);
}

cudaError_t cudaMemcpy2DToArray(cudaArray_t to, size_t x, size_t y, const void* from, size_t fromPitch, size_t width,
    size_t height, cudaMemcpyKind kind)
{
    const ApiCall call;
    return copyTo(to, x, y, from, fromPitch, width, height, kind, std::nullopt);
}

cudaError_t cudaMemcpy2DToArrayAsync(cudaArray_t to, size_t x, size_t y, const void* from, size_t fromPitch,
    size_t width, size_t height, cudaMemcpyKind kind, cudaStream_t stream)
{
    const ApiCall call;
    return copyTo(to, x, y, from, fromPitch, width, height, kind, stream);
}

cudaError_t cudaMemcpy2DFromArray(void* to, size_t toPitch, cudaArray_const_t from, size_t x, size_t y, size_t width,
    size_t height, cudaMemcpyKind kind)
{
    const ApiCall call;
    return copyFrom(to, toPitch, from, x, y, width, height, kind, std::nullopt);
}

cudaError_t cudaMemcpy2DFromArrayAsync(void* to, size_t toPitch, cudaArray_const_t from, size_t x, size_t y,
    size_t width, size_t height, cudaMemcpyKind kind, cudaStream_t stream)
{
    const ApiCall call;
    return copyFrom(to, toPitch, from, x, y, width, height, kind, stream);
}

cudaError_t cudaMemcpy2DArrayToArray(cudaArray_t to, size_t toX, size_t toY, cudaArray_const_t from, size_t fromX,
    size_t fromY, size_t width, size_t height, cudaMemcpyKind kind)
{
    const DeviceLock lock;
    return copyFrom(
        rowsAt(to, toX, toY, width, height), pitchOf(to), from, fromX, fromY, width, height, kind, std::nullopt);
}

cudaError_t cudaMemcpyToArray(cudaArray_t to, size_t x, size_t y, const void* from, size_t bytes, cudaMemcpyKind kind)
{
    const DeviceLock lock;
    return cudaMemcpy(runAt(to, x, y), from, bytes, kind);
}

cudaError_t cudaMemcpyToArrayAsync(
    cudaArray_t to, size_t x, size_t y, const void* from, size_t bytes, cudaMemcpyKind kind, cudaStream_t stream)
{
    const DeviceLock lock;
    return cudaMemcpyAsync(runAt(to, x, y), from, bytes, kind, stream);
}

cudaError_t cudaMemcpyFromArray(void* to, cudaArray_const_t from, size_t x, size_t y, size_t bytes, cudaMemcpyKind kind)
{
    const DeviceLock lock;
    return cudaMemcpy(to, runAt(from, x, y), bytes, kind);
}

cudaError_t cudaMemcpyFromArrayAsync(
    void* to, cudaArray_const_t from, size_t x, size_t y, size_t bytes, cudaMemcpyKind kind, cudaStream_t stream)
{
    const DeviceLock lock;
    return cudaMemcpyAsync(to, runAt(from, x, y), bytes, kind, stream);
}

cudaError_t cudaMemcpyArrayToArray(cudaArray_t to, size_t toX, size_t toY, cudaArray_const_t from, size_t fromX,
    size_t fromY, size_t bytes, cudaMemcpyKind kind)
{
    const DeviceLock lock;
    return cudaMemcpy(runAt(to, toX, toY), runAt(from, fromX, fromY), bytes, kind);
}
