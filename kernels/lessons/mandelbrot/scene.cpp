// SPDX-License-Identifier: MIT
#include "mandelbrot.h"

namespace mandelbrot {
namespace {

using namespace bench;

class SetScene final : public Scene {
public:
    explicit SetScene(unsigned side)
        : m_side(side)
    {
        for (unsigned count = 0; count < mostSteps; ++count) {
            const float angle = 1.5F * std::pow(static_cast<float>(count), 0.4F) + 1;
            const float light = std::min(1.0F, 0.15F + static_cast<float>(count) / 16);
            const auto part = [&](float lead) { return light * (0.5F + 0.5F * std::cos(angle + lead)); };
            m_palette[count] = pixelOf(part(0), part(0.6F), part(1.3F));
        }
    }

    void prepare([[maybe_unused]] Engine engine, const Shot& shot) override
    {
        if (!(shot.knob >= 1 && shot.knob <= mostSteps))
            throw std::invalid_argument("the number of steps is out of range");
        if constexpr (builtWithCuda) {
            if (engine == Engine::Gpu && !m_gpu) {
                m_gpu = makeGpuPainter(m_side, m_palette);
                m_gpu->upload();
            }
        }
    }

    void draw(Engine engine, const Shot& shot, Pixel* picture) override
    {
        if (engine == Engine::Gpu) {
            m_gpu->draw(shot);
            return;
        }
        if (shot.variant == doubleVariant)
            countOnCpu(taskFor<double>(shot, m_side, picture), engine);
        else
            countOnCpu(taskFor<float>(shot, m_side, picture), engine);
        forEachSlice(engine, std::size_t{m_side} * m_side, [&](std::size_t begin, std::size_t end) {
            for (std::size_t i = begin; i < end; ++i)
                picture[i] = colourOf(picture[i], static_cast<unsigned>(shot.knob), m_palette.data());
        });
    }

    void download(Pixel* picture) override { m_gpu->download(picture); }

private:
    unsigned m_side;
    HostArray<Pixel> m_palette{mostSteps};
    std::unique_ptr<GpuPainter> m_gpu;
};

} // namespace

std::unique_ptr<Scene> makeScene(unsigned side)
{
    return std::make_unique<SetScene>(side);
}

} // namespace mandelbrot
