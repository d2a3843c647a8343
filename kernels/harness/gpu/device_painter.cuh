// SPDX-License-Identifier: MIT
#pragma once

#include "harness/gpu/handles.cuh"
#include "harness/scene.h"

namespace bench {

// Keeps the picture on the GPU, and leaves the kernels to the scene.
class DevicePainter : public GpuPainter {
public:
    explicit DevicePainter(unsigned side)
        : m_side(side)
        , m_picture(std::size_t{side} * side)
    {
        m_picture.fillBytes(0);
    }

    void draw(const Shot& shot) final
    {
        launch(shot, m_side, m_picture.data());
        finishGpuWork();
    }

    void download(Pixel* picture) final
    {
        CUDA_CHECK(cudaMemcpy(picture, m_picture.data(), m_picture.bytes(), cudaMemcpyDeviceToHost));
    }

private:
    virtual void launch(const Shot& shot, unsigned side, Pixel* picture) = 0;

    unsigned m_side;
    DeviceArray<Pixel> m_picture;
};

} // namespace bench
