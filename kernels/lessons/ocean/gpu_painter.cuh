// SPDX-License-Identifier: MIT
#pragma once

// The live demo on the GPU. Only the finished picture leaves it.
namespace ocean {

__global__ void moveWaves(const Wave* waves, Complex* spectrum, std::uint32_t progress)
{
    const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
    spectrum[i] = waves[i].amplitude * turn(halfTurnsOf(waves[i].cycles, progress));
}

__global__ void findSlopes(const Complex* sums, Surface sea)
{
    const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
    fillSurface(sea, sums, i % sea.side, i / sea.side);
}

__global__ void shadeSea(Surface sea, bench::Pixel* picture)
{
    const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
    const Triple sight = sightThrough(i % sea.side, i / sea.side, sea.side);
    picture[i] = pixelOf(sight.z > 0 ? skyTowards(sight.unit()) : waterTowards(sea, sight));
}

class SeaPainter final : public bench::DevicePainter {
public:
    SeaPainter(unsigned side, const bench::HostArray<Wave>& waves)
        : DevicePainter(side)
        , m_hostWaves(waves)
        , m_waves(waves.size())
        , m_grid(waves.size())
        , m_sea(3 * waves.size())
    {
    }

    void upload() override { m_waves.upload(m_hostWaves); }

private:
    void launch(const bench::Shot& shot, unsigned side, bench::Pixel* picture) override
    {
        constexpr unsigned blockSize = 256; // which divides every grid
        const unsigned blocks = side * side / blockSize;
        moveWaves<<<blocks, blockSize>>>(m_waves.data(), m_grid.data(), progressAt(shot.seconds));
        launchRadix8({m_grid.data(), m_grid.data(), nullptr, side});
        findSlopes<<<blocks, blockSize>>>(m_grid.data(), {m_sea.data(), side});
        shadeSea<<<blocks, blockSize>>>({m_sea.data(), side}, picture);
    }

    const bench::HostArray<Wave>& m_hostWaves;
    bench::DeviceArray<Wave> m_waves;
    bench::DeviceArray<Complex> m_grid;
    bench::DeviceArray<float> m_sea;
};

std::unique_ptr<bench::GpuPainter> makeGpuPainter(unsigned side, const bench::HostArray<Wave>& waves)
{
    return std::make_unique<SeaPainter>(side, waves);
}

} // namespace ocean
