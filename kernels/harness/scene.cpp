// SPDX-License-Identifier: MIT
#include "harness/scene.h"

#include "harness/problem.h"

namespace bench {
namespace {

void drawInto(HostArray<Pixel>& picture, Scene& scene, Engine engine, const Shot& shot)
{
    scene.prepare(engine, shot);
    scene.draw(engine, shot, picture.data());
    if (engine == Engine::Gpu)
        scene.download(picture.data());
}

} // namespace

void verifyPicture(Scene& scene, unsigned side, Engine engine, const Shot& shot)
{
    // They start as zeros, which no opaque pixel is.
    HostArray<Pixel> expected(std::size_t{side} * side);
    HostArray<Pixel> actual(expected.size());
    drawInto(expected, scene, engine == Engine::AllThreads ? Engine::OneThread : Engine::AllThreads, shot);
    drawInto(actual, scene, engine, shot);
    const auto bytesOf
        = [](const HostArray<Pixel>& picture) { return reinterpret_cast<const std::uint8_t*>(picture.data()); };
    const Tolerance tolerance{static_cast<double>(scene.tolerance())};
    if (const std::optional<Mismatch> wrong
        = findMismatch(bytesOf(actual), bytesOf(expected), actual.bytes(), tolerance)) {
        const std::uint64_t pixel = wrong->index / sizeof(Pixel);
        throw Failure(
            {"wrong-picture", {std::to_string(side), std::to_string(pixel % side), std::to_string(pixel / side)}});
    }
}

} // namespace bench
