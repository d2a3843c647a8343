// SPDX-License-Identifier: MIT
#pragma once

#include "ocean.h"

// From a spectrum of waves to a lit picture, for both the CPU and the GPU. The method is Tessendorf's, from
// "Simulating Ocean Water".
namespace ocean {

inline constexpr int patchMetres = 200; // the sea repeats after this
inline constexpr double loopSeconds = 240; // and the waves after this

struct Wave {
    Complex amplitude; // its height and its phase at the start
    unsigned cycles; // in one loop
};

// How far through the loop, in 2³² parts. A wave's phase is then an exact product that wraps round by itself.
[[nodiscard]] inline std::uint32_t progressAt(double seconds)
{
    return static_cast<std::uint32_t>(static_cast<std::int64_t>(std::fmod(seconds / loopSeconds, 1) * 0x1p32));
}

WARPDESK_HOST_DEVICE float halfTurnsOf(unsigned cycles, std::uint32_t progress)
{
    return static_cast<float>(static_cast<std::int32_t>(cycles * progress)) * -0x1p-31F;
}

// Three grids in one array: the water's height, and how steeply it rises to the right and into the distance.
struct Surface {
    float* fields;
    unsigned side;

    [[nodiscard]] WARPDESK_HOST_DEVICE float* heights() const { return fields; }
    [[nodiscard]] WARPDESK_HOST_DEVICE float* slopesX() const { return fields + side * side; }
    [[nodiscard]] WARPDESK_HOST_DEVICE float* slopesY() const { return fields + 2 * side * side; }
};

WARPDESK_HOST_DEVICE void fillSurface(Surface sea, const Complex* sums, unsigned x, unsigned y)
{
    const unsigned side = sea.side;
    const auto at
        = [&](unsigned column, unsigned row) { return sums[(row & (side - 1)) * side + (column & (side - 1))].re; };
    const float perMetre = static_cast<float>(side) / (2 * patchMetres);
    sea.heights()[y * side + x] = at(x, y);
    sea.slopesX()[y * side + x] = (at(x + 1, y) - at(x - 1, y)) * perMetre;
    sea.slopesY()[y * side + x] = (at(x, y + 1) - at(x, y - 1)) * perMetre;
}

WARPDESK_HOST_DEVICE float mix(float a, float b, float share)
{
    return a + (b - a) * share;
}

// Unlike std::floor, a CPU's compiler can do this in vectors.
WARPDESK_HOST_DEVICE int floorOf(float x)
{
    const int whole = static_cast<int>(x);
    return whole - static_cast<int>(x < static_cast<float>(whole));
}

// Between the four nearest points of the grid.
WARPDESK_HOST_DEVICE float sample(const float* field, unsigned side, float xMetres, float yMetres)
{
    const auto count = static_cast<int>(side);
    const float x = xMetres * (static_cast<float>(count) / patchMetres);
    const float y = yMetres * (static_cast<float>(count) / patchMetres);
    const int left = floorOf(x);
    const int front = floorOf(y);
    const auto along = [&](int row) {
        const int start = (row & (count - 1)) * count;
        return mix(field[start + (left & (count - 1))], field[start + ((left + 1) & (count - 1))],
            x - static_cast<float>(left));
    };
    return mix(along(front), along(front + 1), y - static_cast<float>(front));
}

struct Triple {
    float x, y, z; // or red, green and blue

    WARPDESK_HOST_DEVICE Triple operator+(Triple b) const { return {x + b.x, y + b.y, z + b.z}; }
    WARPDESK_HOST_DEVICE Triple operator*(float factor) const { return {x * factor, y * factor, z * factor}; }
    [[nodiscard]] WARPDESK_HOST_DEVICE float dot(Triple b) const { return x * b.x + y * b.y + z * b.z; }
    [[nodiscard]] WARPDESK_HOST_DEVICE Triple unit() const { return *this * (1 / std::sqrt(dot(*this))); }
};

WARPDESK_HOST_DEVICE Triple skyTowards(Triple direction)
{
    const Triple sun{0.19F, 0.965F, 0.18F};
    const float low = 1 / (1 + 5 * std::abs(direction.z));
    const Triple off = direction + sun * -1;
    const float disc = 1 / (1 + 1200 * off.dot(off));
    const float glow = 4 * disc * disc + 0.3F / (1 + 25 * off.dot(off));
    return Triple{mix(0.0F, 0.74F, low * low), mix(0.14F, 0.78F, low), mix(0.52F, 0.84F, low)}
    + Triple{1, 0.72F, 0.36F} * glow;
}

// The water mirrors more of the sky, the flatter a ray meets it.
WARPDESK_HOST_DEVICE Triple waterTowards(Surface sea, Triple sight)
{
    constexpr float eyeMetres = 22;
    const float level = eyeMetres / -sight.z;
    const float clearness = 1 / (1 + level * level * 3e-6F); // far waves are smaller than a pixel
    const float height = clearness * sample(sea.heights(), sea.side, sight.x * level, level);
    const float distance = level - height / (0.25F - sight.z);
    const float slopeX = clearness * sample(sea.slopesX(), sea.side, sight.x * distance, distance);
    const float slopeY = clearness * sample(sea.slopesY(), sea.side, sight.x * distance, distance);
    const Triple normal = Triple{-slopeX, -slopeY, 1}.unit();
    const Triple ray = sight.unit();
    const float facing = std::abs(ray.dot(normal));
    const float flat = (1 - facing) * (1 - facing);
    const float mirrored = 0.03F + 0.9F * flat * flat * (1 - facing);
    const float crest = 0.5F + 0.5F * height / (1 + std::abs(height));
    const Triple depths = Triple{0.002F, 0.018F, 0.05F} + Triple{0.002F, 0.075F, 0.08F} * (crest * crest);
    return depths * (1 - mirrored) + skyTowards(ray + normal * (2 * facing)) * mirrored;
}

// From the eye through a pixel, to one metre ahead. The top quarter of the picture is sky.
WARPDESK_HOST_DEVICE Triple sightThrough(int column, int row, unsigned side)
{
    const float pitch = 1 / static_cast<float>(side);
    return {(static_cast<float>(column) + 0.5F) * pitch - 0.5F, 1, 0.25F - (static_cast<float>(row) + 0.5F) * pitch};
}

WARPDESK_HOST_DEVICE bench::Pixel pixelOf(Triple light)
{
    return bench::pixelOf(std::sqrt(light.x), std::sqrt(light.y), std::sqrt(light.z));
}

[[nodiscard]] std::unique_ptr<bench::GpuPainter> makeGpuPainter(unsigned side, const bench::HostArray<Wave>& waves);

} // namespace ocean
