// SPDX-License-Identifier: MIT
#pragma once

#include "harness/check.h"

#include <string>

// For a function that the CPU series and the kernels share.
#if defined(__CUDACC__) || defined(__host__)
#define WARPDESK_HOST_DEVICE __host__ __device__ inline
#else
#define WARPDESK_HOST_DEVICE inline
#endif

// A live demo's pictures.
namespace bench {

using Pixel = std::uint32_t; // 0xFFRRGGBB

enum class Engine { OneThread, AllThreads, Gpu };

// parallelFor, or for one thread the whole range at once.
inline void forEachSlice(Engine engine, std::size_t count, const std::function<void(std::size_t, std::size_t)>& slice)
{
    if (engine == Engine::OneThread)
        slice(0, count);
    else
        parallelFor(count, slice);
}

// For rows that differ in cost: each thread takes the next one that is free.
inline void forEachRow(Engine engine, unsigned rows, const std::function<void(unsigned)>& work)
{
    std::atomic<unsigned> next{0};
    forEachSlice(engine, usableCores(), [&](std::size_t, std::size_t) {
        for (unsigned row = next++; row < rows; row = next++)
            work(row);
    });
}

// What one picture shows. Each scene reads what it needs.
struct Shot {
    int variant = 0;
    double knob = 0;
    double seconds = 0;
    double centreX = 0;
    double centreY = 0;
    double width = 1;
};

// Makes square pictures of one size.
class Scene {
public:
    Scene() = default;
    Scene(const Scene&) = delete;
    Scene& operator=(const Scene&) = delete;
    virtual ~Scene() = default;

    // Does the work that is not repeated for every picture, so that it is not timed.
    virtual void prepare(Engine engine, const Shot& shot) = 0;
    // Returns when the picture is complete. The GPU's stays on the GPU.
    virtual void draw(Engine engine, const Shot& shot, Pixel* picture) = 0;
    virtual void download(Pixel* picture) = 0;

    // By how much rounding may change a colour, out of 255.
    [[nodiscard]] virtual int tolerance() const { return 0; }
    [[nodiscard]] virtual std::string libraryOf(Engine /*engine*/) const { return {}; }
};

// A scene's part on the GPU, behind an interface that needs no CUDA headers.
class GpuPainter {
public:
    GpuPainter() = default;
    GpuPainter(const GpuPainter&) = delete;
    GpuPainter& operator=(const GpuPainter&) = delete;
    virtual ~GpuPainter() = default;

    // Takes the scene's data again.
    virtual void upload() = 0;
    virtual void draw(const Shot& shot) = 0;
    virtual void download(Pixel* picture) = 0;
};

// Compares that engine's picture with one from the CPU. Throws Failure.
void verifyPicture(Scene& scene, unsigned side, Engine engine, const Shot& shot);

// The pixel with these components, each from 0 to 1.
WARPDESK_HOST_DEVICE Pixel pixelOf(float red, float green, float blue)
{
    const auto level = [](float part) {
        const int scaled = static_cast<int>(255 * part);
        return static_cast<Pixel>(scaled < 0 ? 0 : (scaled > 255 ? 255 : scaled));
    };
    return 0xFF000000U | level(red) << 16U | level(green) << 8U | level(blue);
}

} // namespace bench
