// SPDX-License-Identifier: MIT
#include "emu/texture_fetches.h"

#include "emu/narrow_formats.h"
#include "runtime/checks.h"
#include "runtime/findings.h"
#include "runtime/in_runtime.h"
#include "runtime/textures.h"

#include <cmath>

// A texture unit's arithmetic, as measured on an H100.
namespace warpdesk_emu {
namespace {

using Index = std::int64_t;

constexpr Index border = -1;
constexpr int wholeWeight = 256;
constexpr double farthestCoordinate = 1e8;

float floatFrom(unsigned word)
{
    return __builtin_bit_cast(float, word);
}

unsigned wordFrom(double value)
{
    return __builtin_bit_cast(unsigned, static_cast<float>(value));
}

// Much faster than std::floor, for which a plain x86-64 has no instruction.
Index floorOf(double value)
{
    const auto whole = static_cast<Index>(value);
    return whole - (static_cast<double>(whole) > value ? 1 : 0);
}

// A normalised coordinate is rounded down to one of these, which are finer in a large texture.
double stepsFor(Index texels)
{
    return 1 << (21 + (texels > 8192 ? 1 : 0) + (texels > 65536 ? 1 : 0));
}

// The two texels around a coordinate, and the second one's weight.
struct Neighbours {
    std::array<Index, 2> indices{};
    int weight = 0;
};

class Sampler {
public:
    Sampler(cudaTextureObject_t handle, Site site)
        : m_isChecked(checks::isChecking)
        , m_texture(textureFor(handle, false))
        , m_image(m_texture.image)
        , m_channels(m_image.format.z > 0 ? 4
                  : m_image.format.y > 0  ? 2
                                          : 1)
        , m_site(site)
    {
    }

    [[nodiscard]] Texel fetch(Index index) const
    {
        if (m_texture.resource.resType != cudaResourceTypeLinear)
            stopForShape("tex1Dfetch");
        return index >= 0 && index < Index(m_image.extent.width) ? texelAt(index, 0, 0) : Texel{};
    }

    // A line is read as the top edge of a plane with one row, unless it has layers.
    [[nodiscard]] Texel sample(Geometry geometry, float x, float y, float z, int layer) const
    {
        checkShape(geometry);
        const bool filters = m_texture.description.filterMode == cudaFilterModeLinear;
        const Neighbours across = neighbours(0, x, m_image.extent.width, filters);
        const Neighbours down
            = geometry == Geometry::LayeredLine ? Neighbours{} : neighbours(1, y, m_image.rows(), filters);
        const Neighbours deep = geometry == Geometry::Box
            ? neighbours(2, z, m_image.slices(), filters)
            : Neighbours{{std::min<Index>(static_cast<unsigned>(layer), Index(m_image.slices()) - 1)}};
        return filters ? blend(across, down, deep) : texelAt(across.indices[0], down.indices[0], deep.indices[0]);
    }

    [[nodiscard]] Texel gather(float x, float y, int channel) const
    {
        checkShape(Geometry::Plane);
        const auto [left, right] = neighbours(0, x, m_image.extent.width, true).indices;
        const auto [top, bottom] = neighbours(1, y, m_image.rows(), true).indices;
        const auto at = [&](Index column, Index row) { return texelAt(column, row, 0).words[channel & 3]; };
        return {{at(left, bottom), at(right, bottom), at(right, top), at(left, top)}};
    }

private:
    [[noreturn]] __attribute__((noinline)) static void stopForShape(const char* function)
    {
        stop(inKernel("texture-shape", {function}));
    }

    void checkShape(Geometry geometry) const
    {
        constexpr std::array functions{"tex1D", "tex2D", "tex3D", "tex1DLayered", "tex2DLayered"};
        if (m_texture.resource.resType == cudaResourceTypeLinear
            || ((m_image.flags & cudaArrayLayered) != 0) != (geometry >= Geometry::LayeredLine)
            || (geometry < Geometry::Box && m_image.extent.depth > 1))
            stopForShape(functions.at(static_cast<std::size_t>(geometry)));
    }

    // Wrapping and mirroring need normalised coordinates.
    [[nodiscard]] bool clamps(int axis) const
    {
        const cudaTextureAddressMode mode = m_texture.description.addressMode[axis];
        return mode == cudaAddressModeClamp
            || (mode != cudaAddressModeBorder && m_texture.description.normalizedCoords == 0);
    }

    [[nodiscard]] Index addressed(int axis, Index index, Index size) const
    {
        if (index >= 0 && index < size)
            return index;
        const cudaTextureAddressMode mode = m_texture.description.addressMode[axis];
        if (mode == cudaAddressModeBorder)
            return border;
        if (clamps(axis))
            return index < 0 ? 0 : size - 1;
        const Index period = mode == cudaAddressModeMirror ? 2 * size : size;
        const Index wrapped = (index % period + period) % period;
        return wrapped < size ? wrapped : period - 1 - wrapped;
    }

    [[nodiscard]] Neighbours neighbours(int axis, float coordinate, std::size_t texels, bool filters) const
    {
        const auto size = static_cast<Index>(texels);
        double place
            = std::isnan(coordinate) ? 0 : std::clamp<double>(coordinate, -farthestCoordinate, farthestCoordinate);
        if (m_texture.description.normalizedCoords != 0)
            place = static_cast<double>(floorOf(place * stepsFor(size))) / stepsFor(size) * static_cast<double>(size);
        if (!filters)
            return {{addressed(axis, floorOf(place), size)}};
        const Index steps = floorOf((place - 0.5) * wholeWeight + 0.5);
        const auto weight = static_cast<int>(steps & (wholeWeight - 1));
        const Index first = (steps - weight) / wholeWeight;
        const std::array indices{addressed(axis, first, size), addressed(axis, first + 1, size)};
        return {indices, clamps(axis) && indices[0] == indices[1] ? 0 : weight};
    }

    // Integers that are read as fractions are filtered with 16 bits, and this is their 1.
    [[nodiscard]] double unit() const { return m_image.format.f == cudaChannelFormatKindSigned ? 32767 : 65535; }
    [[nodiscard]] bool readsFractions() const { return m_texture.description.readMode == cudaReadModeNormalizedFloat; }

    [[nodiscard]] int mostInteger() const
    {
        return (1 << (m_image.format.x - (m_image.format.f == cudaChannelFormatKindSigned ? 1 : 0))) - 1;
    }

    // To the texture's own floating-point format.
    [[nodiscard]] unsigned rounded(double value) const
    {
        const double awayFromTies = value * (1 + 0x1p-40);
        return wordFrom(
            m_image.format.x == 16 ? Binary16::widen(Binary16::narrow(oddFloat(awayFromTies))) : awayFromTies);
    }

    [[nodiscard]] unsigned channelAt(Address address) const
    {
        const cudaChannelFormatDesc& format = m_image.format;
        if (format.x == 32)
            return *pointerTo<std::uint32_t>(address);
        if (format.f == cudaChannelFormatKindFloat)
            return wordFrom(Binary16::widen(*pointerTo<std::uint16_t>(address)));
        const int bits = format.x == 8 ? *pointerTo(address) : *pointerTo<std::uint16_t>(address);
        const int most = mostInteger();
        const int value = bits > most ? bits - (1 << format.x) : bits;
        return readsFractions() ? wordFrom(std::max(static_cast<double>(value) / most, -1.0)) : value;
    }

    [[nodiscard]] Texel texelAt(Index x, Index y, Index z) const
    {
        Texel texel{};
        const std::size_t channelBytes = m_image.format.x / 8;
        const Span span{m_image.rowAt(y, z) + x * m_image.elementBytes(), m_image.elementBytes()};
        const bool isBorder = x == border || y == border || z == border;
        if (m_isChecked && !isBorder) {
            const InRuntime inKernel(false);
            checks::access(span, checks::Use::Read, m_site);
        }
        for (std::size_t channel = 0; channel < m_channels; ++channel)
            texel.words[channel] = isBorder ? borderColour(channel) : channelAt(span.begin + channel * channelBytes);
        return texel;
    }

    [[nodiscard]] unsigned borderColour(std::size_t channel) const
    {
        const float colour = m_texture.description.borderColor[channel];
        const float least = m_image.format.f == cudaChannelFormatKindSigned ? -1 : 0;
        if (readsFractions())
            return wordFrom(std::round(double{std::clamp(colour, least, 1.0F)} * mostInteger()) / mostInteger());
        return m_image.format.f == cudaChannelFormatKindFloat ? rounded(colour) : wordFrom(colour);
    }

    // The whole weight is split along z, then x, then y, and each part is rounded to 8 bits.
    [[nodiscard]] Texel blend(const Neighbours& across, const Neighbours& down, const Neighbours& deep) const
    {
        const auto split = [](int weight, const Neighbours& by, int side, bool tieGoesFirst = false) {
            const int second = (weight * by.weight + wholeWeight / 2 - (tieGoesFirst ? 1 : 0)) / wholeWeight;
            return side == 1 ? second : weight - second;
        };
        std::array<double, 4> sums{};
        for (int corner = 0; corner < (deep.weight > 0 ? 8 : 4); ++corner) {
            const int x = corner % 2;
            const int y = corner / 2 % 2;
            const int z = corner / 4;
            const int weight = split(split(split(wholeWeight, deep, z), across, x), down, y, x == 0);
            if (weight == 0)
                continue;
            const Texel texel = texelAt(across.indices[x], down.indices[y], deep.indices[z]);
            for (std::size_t channel = 0; channel < m_channels; ++channel) {
                const double value = floatFrom(texel.words[channel]);
                sums[channel] += (readsFractions() ? std::round(value * unit()) : value) * weight / wholeWeight;
            }
        }
        Texel texel{};
        for (std::size_t channel = 0; channel < m_channels; ++channel)
            texel.words[channel]
                = readsFractions() ? wordFrom(std::floor(sums[channel] + 0.5) / unit()) : rounded(sums[channel]);
        return texel;
    }

    InRuntime m_inRuntime;
    bool m_isChecked;
    const Texture& m_texture;
    const Image& m_image;
    std::size_t m_channels;
    Site m_site;
};

} // namespace

__attribute__((flatten)) Texel fetchTexel(cudaTextureObject_t texture, int index)
{
    return Sampler(texture, WARPDESK_EMU_CALLER).fetch(index);
}

__attribute__((flatten)) Texel sampleTexture(
    cudaTextureObject_t texture, Geometry geometry, float x, float y, float z, int layer)
{
    return Sampler(texture, WARPDESK_EMU_CALLER).sample(geometry, x, y, z, layer);
}

Texel gatherTexels(cudaTextureObject_t texture, float x, float y, int channel)
{
    return Sampler(texture, WARPDESK_EMU_CALLER).gather(x, y, channel);
}

void* surfaceElement(cudaSurfaceObject_t surface, size_t bytes, int xBytes, int y, int z, cudaSurfaceBoundaryMode mode)
{
    const InRuntime inRuntime;
    const Image& image = textureFor(surface, true).image;
    const auto within
        = [](Index index, std::size_t count) { return std::min(std::max<Index>(index, 0), Index(count) - 1); };
    const Index column = within(xBytes / Index(bytes), image.pitch / bytes) * Index(bytes);
    const Index row = within(y, image.rows());
    const Index slice = within(z, image.slices());
    const bool isInside = column == xBytes && row == y && slice == z;
    if (xBytes % Index(bytes) != 0 || column < 0 || (!isInside && mode == cudaBoundaryModeTrap))
        stop(inKernel("surface-place",
            {std::to_string(bytes),
                '(' + std::to_string(xBytes) + ',' + std::to_string(y) + ',' + std::to_string(z) + ')',
                std::to_string(image.pitch), std::to_string(image.rows())}));
    return isInside || mode == cudaBoundaryModeClamp ? pointerTo(image.rowAt(row, slice) + column) : nullptr;
}

} // namespace warpdesk_emu
