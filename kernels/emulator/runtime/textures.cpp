// SPDX-License-Identifier: MIT
#include "runtime/textures.h"

#include "runtime/findings.h"
#include "runtime/handles.h"
#include "runtime/memory.h"

// Texture and surface objects.

using namespace warpdesk_emu;

namespace {

constexpr std::size_t textureAlignment = 512;
constexpr std::size_t texturePitchAlignment = 32;
constexpr std::size_t mostLinearElements = 1 << 28;

// By handle, less one. No handle is used twice, so that a stale one is always noticed.
struct Textures : std::vector<std::unique_ptr<Texture>> { };

Texture* find(unsigned long long handle, bool isSurface)
{
    const Textures& all = lasting<Textures>();
    Texture* texture = handle - 1 < all.size() ? all[handle - 1].get() : nullptr;
    return texture != nullptr && texture->isSurface == isSurface ? texture : nullptr;
}

cudaError_t create(unsigned long long* handle, const Texture& texture)
{
    if (handle != nullptr)
        lasting<Textures>().push_back(std::make_unique<Texture>(texture));
    return give(handle, lasting<Textures>().size());
}

// A GPU lets an unknown handle pass too.
cudaError_t destroy(unsigned long long handle, bool isSurface)
{
    return apiCall([&] {
        if (find(handle, isSurface) != nullptr)
            lasting<Textures>()[handle - 1].reset();
        return cudaSuccess;
    });
}

template <typename Value>
cudaError_t tell(Value* result, unsigned long long handle, bool isSurface, Value Texture::*member)
{
    return apiCall([&] {
        const Texture* texture = find(handle, isSurface);
        return texture != nullptr ? give(result, texture->*member) : cudaErrorInvalidValue;
    });
}

cudaError_t findImage(Image& image, const cudaResourceDesc& resource)
{
    const auto& [pointer, format, width, height, pitch] = resource.res.pitch2D;
    const auto& linear = resource.res.linear;
    if (resource.resType == cudaResourceTypeArray)
        return exists(resource.res.array.array) ? give(&image, resource.res.array.array->image)
                                                : cudaErrorInvalidResourceHandle;
    if (resource.resType == cudaResourceTypeLinear)
        image = {addressOf(linear.devPtr), linear.desc, {}, linear.sizeInBytes};
    else if (resource.resType == cudaResourceTypePitch2D)
        image = {addressOf(pointer), format, {width, height, 0}, pitch};
    else
        return cudaErrorInvalidValue;
    if (!isValidFormat(image.format))
        return cudaErrorInvalidChannelDescriptor;
    // A GPU's allocations all start on such a boundary.
    const Allocation* allocation = memory().findLiveOrInGraph(pointerTo(image.first));
    if (allocation == nullptr || (image.first - allocation->span.begin) % textureAlignment != 0)
        return cudaErrorInvalidValue;
    if (resource.resType == cudaResourceTypePitch2D)
        return validIf(height > 0 && width - 1 < pitch / image.elementBytes() && pitch % texturePitchAlignment == 0);
    image.extent.width = linear.sizeInBytes / image.elementBytes();
    return validIf(image.extent.width <= mostLinearElements);
}

} // namespace

const Texture& warpdesk_emu::textureFor(unsigned long long handle, bool isSurface)
{
    const Texture* texture = find(handle, isSurface);
    if (texture == nullptr)
        stop(inKernel("no-such-texture", {isSurface ? "surface" : "texture"}));
    return *texture;
}

void warpdesk_emu::destroyTexturesAndArrays()
{
    for (std::unique_ptr<Texture>& texture : lasting<Textures>())
        texture.reset();
    handles<cudaArray>().clear();
}

cudaError_t cudaCreateTextureObject(cudaTextureObject_t* texture, const cudaResourceDesc* resource,
    const cudaTextureDesc* description, const void* view)
{
    return apiCall([&] {
        if (resource == nullptr || description == nullptr)
            return cudaErrorInvalidValue;
        if (view != nullptr || description->sRGB != 0)
            refuse(view != nullptr ? "resource views of a texture" : "sRGB textures");
        Image image;
        if (const cudaError_t status = findImage(image, *resource); status != cudaSuccess)
            return status;
        const bool holdsFloats = image.format.f == cudaChannelFormatKindFloat;
        const bool isNormalized = description->readMode == cudaReadModeNormalizedFloat;
        if (isNormalized && (holdsFloats || image.format.x == 32))
            return cudaErrorInvalidNormSetting;
        if (description->filterMode == cudaFilterModeLinear && !holdsFloats && !isNormalized)
            return cudaErrorInvalidFilterSetting;
        return create(texture, {*resource, *description, image, false});
    });
}

cudaError_t cudaCreateSurfaceObject(cudaSurfaceObject_t* surface, const cudaResourceDesc* resource)
{
    return apiCall([&] {
        if (resource == nullptr || resource->resType != cudaResourceTypeArray)
            return cudaErrorInvalidValue;
        Image image;
        const cudaError_t status = findImage(image, *resource);
        return status == cudaSuccess ? create(surface, {*resource, {}, image, true}) : status;
    });
}

cudaError_t cudaDestroyTextureObject(cudaTextureObject_t texture)
{
    return destroy(texture, false);
}

cudaError_t cudaDestroySurfaceObject(cudaSurfaceObject_t surface)
{
    return destroy(surface, true);
}

cudaError_t cudaGetTextureObjectResourceDesc(cudaResourceDesc* resource, cudaTextureObject_t texture)
{
    return tell(resource, texture, false, &Texture::resource);
}

cudaError_t cudaGetTextureObjectTextureDesc(cudaTextureDesc* description, cudaTextureObject_t texture)
{
    return tell(description, texture, false, &Texture::description);
}

cudaError_t cudaGetSurfaceObjectResourceDesc(cudaResourceDesc* resource, cudaSurfaceObject_t surface)
{
    return tell(resource, surface, true, &Texture::resource);
}

cudaError_t cudaDeviceGetTexture1DLinearMaxWidth(size_t* elements, const cudaChannelFormatDesc* format, int device)
{
    if (device != 0)
        return recorded(cudaErrorInvalidDevice);
    return recorded(
        format != nullptr && isValidFormat(*format) ? give(elements, mostLinearElements) : cudaErrorInvalidValue);
}
