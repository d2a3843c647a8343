// SPDX-License-Identifier: MIT
#include "sea.h"

#include "harness/random.h"
#include "harness/vectorised.h"

namespace ocean {
namespace {

using namespace bench;

constexpr unsigned mostCycles = 1024;

// Phillips's spectrum: a stronger wind raises longer waves, most of which run with it. A wave depends on its
// wavenumber alone, so a finer grid shows the same sea with more ripples.
Wave waveAt(int u, int v, float windSpeed)
{
    constexpr float gravity = 9.81F;
    constexpr auto unit = static_cast<float>(2 * pi / patchMetres);
    if (u == 0 && v == 0)
        return {};
    const auto x = static_cast<float>(u);
    const auto y = static_cast<float>(v);
    const float k = unit * std::sqrt(x * x + y * y);
    const float longest = windSpeed * windSpeed / gravity;
    const float withWind = unit * (0.5F * x - 0.866F * y) / k;
    const float fading = std::min(0.5F / (k * k * longest * longest), 20.0F) + 0.02F * k * k;
    const float height
        = 0.035F * std::sqrt(windSpeed) * unit * std::exp(-fading) / (k * k) * (0.15F + std::max(withWind, 0.0F));
    const std::uint64_t index = static_cast<std::uint64_t>(u + 4096) * 8192 + static_cast<std::uint64_t>(v + 4096);
    return {{height * randomReal<float>(1, index), height * randomReal<float>(2, index)},
        static_cast<unsigned>(std::sqrt(gravity * k) * static_cast<float>(loopSeconds / (2 * pi)))};
}

WARPDESK_VECTORISED_FMA void shadeRow(Surface sea, int row, Pixel* pixels)
{
    const auto side = static_cast<int>(sea.side);
    if (sightThrough(0, row, sea.side).z > 0) {
        for (int column = 0; column < side; ++column)
            pixels[column] = pixelOf(skyTowards(sightThrough(column, row, sea.side).unit()));
    } else {
        for (int column = 0; column < side; ++column)
            pixels[column] = pixelOf(waterTowards(sea, sightThrough(column, row, sea.side)));
    }
}

class SeaScene final : public Scene {
public:
    explicit SeaScene(unsigned side)
        : m_side(side)
        , m_waves(std::size_t{side} * side)
    {
    }

    void prepare(Engine engine, const Shot& shot) override
    {
        if (std::exchange(m_windSpeed, shot.knob) != shot.knob)
            raiseWaves();
        if (engine != Engine::Gpu) {
            plan(engine);
        } else if constexpr (builtWithCuda) {
            if (!m_gpu)
                m_gpu = makeGpuPainter(m_side, m_waves);
            if (!std::exchange(m_isUploaded, true))
                m_gpu->upload();
        }
    }

    void draw(Engine engine, const Shot& shot, Pixel* picture) override
    {
        if (engine == Engine::Gpu) {
            m_gpu->draw(shot);
            return;
        }
        moveWaves(engine, progressAt(shot.seconds));
        (m_hasFftw ? transformWithFftw : transformOnCpu)(task(), engine);
        const Surface sea{m_sea.data(), m_side};
        forEachRow(engine, m_side, [&](unsigned row) {
            for (unsigned column = 0; column < m_side; ++column)
                fillSurface(sea, m_heights.data(), column, row);
        });
        forEachRow(engine, m_side, [&](unsigned row) {
            withWideVectors([&] { shadeRow(sea, static_cast<int>(row), picture + row * m_side); });
        });
    }

    void download(Pixel* picture) override { m_gpu->download(picture); }
    [[nodiscard]] int tolerance() const override { return 4; }
    [[nodiscard]] std::string libraryOf(Engine engine) const override
    {
        return engine != Engine::Gpu && m_hasFftw ? "FFTW" : "";
    }

private:
    [[nodiscard]] Task task() { return {m_spectrum.data(), m_heights.data(), m_scratch.data(), m_side}; }

    void raiseWaves()
    {
        const auto wavenumber
            = [this](unsigned index) { return static_cast<int>(index < m_side / 2 ? index : index - m_side); };
        forEachRow(Engine::AllThreads, m_side, [&](unsigned row) {
            for (unsigned column = 0; column < m_side; ++column)
                m_waves[row * m_side + column]
                    = waveAt(wavenumber(column), wavenumber(row), static_cast<float>(m_windSpeed));
        });
        m_isUploaded = false;
    }

    void plan(Engine engine)
    {
        try {
            planWithFftw(task(), engine, std::chrono::seconds(1));
        } catch (const Unavailable&) {
            m_hasFftw = false;
        }
    }

    // Many waves share a frequency, so the CPU looks their turns up.
    void moveWaves(Engine engine, std::uint32_t progress)
    {
        std::vector<Complex> turns(mostCycles);
        for (unsigned cycles = 0; cycles < mostCycles; ++cycles) {
            const auto angle = static_cast<float>(pi * halfTurnsOf(cycles, progress));
            turns[cycles] = {std::cos(angle), std::sin(angle)};
        }
        forEachSlice(engine, m_waves.size(), [&](std::size_t begin, std::size_t end) {
            for (std::size_t i = begin; i < end; ++i)
                m_spectrum[i] = m_waves[i].amplitude * turns[m_waves[i].cycles];
        });
    }

    unsigned m_side;
    double m_windSpeed = -1;
    bool m_hasFftw = true;
    bool m_isUploaded = false;
    HostArray<Wave> m_waves;
    HostArray<Complex> m_spectrum{m_waves.size()};
    HostArray<Complex> m_heights{m_waves.size()};
    HostArray<Complex> m_scratch{m_waves.size()};
    HostArray<float> m_sea{3 * m_waves.size()};
    std::unique_ptr<GpuPainter> m_gpu;
};

} // namespace

std::unique_ptr<Scene> makeScene(unsigned side)
{
    return std::make_unique<SeaScene>(side);
}

} // namespace ocean
