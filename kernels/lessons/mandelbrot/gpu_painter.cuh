// SPDX-License-Identifier: MIT
#pragma once

// The live demo on the GPU.
namespace mandelbrot {

__global__ void colourCounts(bench::Pixel* picture, unsigned pixels, unsigned limit, const bench::Pixel* palette)
{
    const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < pixels)
        picture[i] = colourOf(picture[i], limit, palette);
}

class SetPainter final : public bench::DevicePainter {
public:
    SetPainter(unsigned side, const bench::HostArray<bench::Pixel>& palette)
        : DevicePainter(side)
        , m_colours(palette)
        , m_palette(palette.size())
    {
    }

    void upload() override { m_palette.upload(m_colours); }

private:
    void launch(const bench::Shot& shot, unsigned side, bench::Pixel* picture) override
    {
        constexpr unsigned blockSize = 128;
        if (shot.variant == doubleVariant)
            launchBatched(taskFor<double>(shot, side, picture), blockSize);
        else
            launchBatched(taskFor<float>(shot, side, picture), blockSize);
        colourCounts<<<bench::blocksFor(side * side, blockSize), blockSize>>>(
            picture, side * side, static_cast<unsigned>(shot.knob), m_palette.data());
    }

    const bench::HostArray<bench::Pixel>& m_colours;
    bench::DeviceArray<bench::Pixel> m_palette;
};

std::unique_ptr<bench::GpuPainter> makeGpuPainter(unsigned side, const bench::HostArray<bench::Pixel>& palette)
{
    return std::make_unique<SetPainter>(side, palette);
}

} // namespace mandelbrot
