// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

#include "../channel_descriptor.h"

// What kernels call to read textures, and to read and write surfaces.
namespace warpdesk_emu {

// As on a GPU, a fetch gives four words, whichever type the kernel then takes them for.
struct Texel {
    unsigned words[4];
};

enum class Geometry : unsigned char { Line, Plane, Box, LayeredLine, LayeredPlane };

Texel fetchTexel(cudaTextureObject_t texture, int index);
Texel sampleTexture(cudaTextureObject_t texture, Geometry geometry, float x, float y, float z, int layer);
Texel gatherTexels(cudaTextureObject_t texture, float x, float y, int channel);
// Null for a place outside the surface, where the mode is cudaBoundaryModeZero.
void* surfaceElement(cudaSurfaceObject_t surface, size_t bytes, int xBytes, int y, int z, cudaSurfaceBoundaryMode mode);

template <typename Channel>
WARPDESK_EMU_INLINE Channel channelFrom(unsigned word)
{
    if constexpr (std::is_floating_point_v<Channel>)
        return __builtin_bit_cast(Channel, word);
    else
        return static_cast<Channel>(word);
}

template <typename Element>
WARPDESK_EMU_INLINE Element elementFrom(Texel texel)
{
    static_assert(isTexel<Element>, "a texture holds 1, 2 or 4 floats, or integers of up to 32 bits");
    using Channel = ChannelOf<Element>;
    const Channel x = channelFrom<Channel>(texel.words[0]);
    if constexpr (channelCount<Element> == 1)
        return {x};
    else if constexpr (channelCount<Element> == 2)
        return {x, channelFrom<Channel>(texel.words[1])};
    else
        return {x, channelFrom<Channel>(texel.words[1]), channelFrom<Channel>(texel.words[2]),
            channelFrom<Channel>(texel.words[3])};
}

template <typename Element>
WARPDESK_EMU_INLINE Element readSurface(cudaSurfaceObject_t surface, int x, int y, int z, cudaSurfaceBoundaryMode mode)
{
    const void* element = surfaceElement(surface, sizeof(Element), x, y, z, mode);
    return element != nullptr ? *static_cast<const Element*>(element) : Element{};
}

template <typename Element>
WARPDESK_EMU_INLINE void writeSurface(
    Element value, cudaSurfaceObject_t surface, int x, int y, int z, cudaSurfaceBoundaryMode mode)
{
    if (void* element = surfaceElement(surface, sizeof(Element), x, y, z, mode))
        *static_cast<Element*>(element) = value;
}

} // namespace warpdesk_emu

// Each read either returns its result, or stores it through a first argument.
#define WARPDESK_EMU_READ(name, result, ...)                    \
    template <typename Element>                                 \
    WARPDESK_EMU_INLINE Element name(__VA_ARGS__)               \
    {                                                           \
        return result;                                          \
    }                                                           \
    template <typename Element>                                 \
    WARPDESK_EMU_INLINE void name(Element* stored, __VA_ARGS__) \
    {                                                           \
        *stored = result;                                       \
    }
#define WARPDESK_EMU_TEXTURE(name, call, ...) \
    WARPDESK_EMU_READ(                        \
        name, warpdesk_emu::elementFrom<Element>(warpdesk_emu::call), cudaTextureObject_t texture, __VA_ARGS__)
#define WARPDESK_EMU_SURFACE(name, y, z, ...)                                                                         \
    WARPDESK_EMU_READ(name##read, warpdesk_emu::readSurface<Element>(surface, x, y, z, mode),                         \
        cudaSurfaceObject_t surface, __VA_ARGS__, cudaSurfaceBoundaryMode mode = cudaBoundaryModeTrap)                \
    template <typename Element>                                                                                       \
    WARPDESK_EMU_INLINE void name##write(                                                                             \
        Element value, cudaSurfaceObject_t surface, __VA_ARGS__, cudaSurfaceBoundaryMode mode = cudaBoundaryModeTrap) \
    {                                                                                                                 \
        warpdesk_emu::writeSurface(value, surface, x, y, z, mode);                                                    \
    }

// clang-format off
WARPDESK_EMU_TEXTURE(tex1Dfetch, fetchTexel(texture, index), int index)
WARPDESK_EMU_TEXTURE(tex1D, sampleTexture(texture, warpdesk_emu::Geometry::Line, x, 0, 0, 0), float x)
WARPDESK_EMU_TEXTURE(tex2D, sampleTexture(texture, warpdesk_emu::Geometry::Plane, x, y, 0, 0), float x, float y)
WARPDESK_EMU_TEXTURE(tex3D, sampleTexture(texture, warpdesk_emu::Geometry::Box, x, y, z, 0), float x, float y, float z)
WARPDESK_EMU_TEXTURE(tex1DLayered, sampleTexture(texture, warpdesk_emu::Geometry::LayeredLine, x, 0, 0, layer),
    float x, int layer)
WARPDESK_EMU_TEXTURE(tex2DLayered, sampleTexture(texture, warpdesk_emu::Geometry::LayeredPlane, x, y, 0, layer),
    float x, float y, int layer)
WARPDESK_EMU_TEXTURE(tex2Dgather, gatherTexels(texture, x, y, channel), float x, float y, int channel = 0)
WARPDESK_EMU_SURFACE(surf1D, 0, 0, int x)
WARPDESK_EMU_SURFACE(surf2D, y, 0, int x, int y)
WARPDESK_EMU_SURFACE(surf3D, y, z, int x, int y, int z)
WARPDESK_EMU_SURFACE(surf1DLayered, 0, layer, int x, int layer)
WARPDESK_EMU_SURFACE(surf2DLayered, y, layer, int x, int y, int layer)
// clang-format on

#undef WARPDESK_EMU_SURFACE
#undef WARPDESK_EMU_TEXTURE
#undef WARPDESK_EMU_READ
