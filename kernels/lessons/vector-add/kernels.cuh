// SPDX-License-Identifier: MIT
#pragma once

#include "vector_add.h"

#include "harness/gpu/handles.cuh"

namespace vector_add {

__global__ void addTextbook(const float* a, const float* b, float* sum, std::size_t count);
__global__ void addGridStride(const float* a, const float* b, float* sum, std::size_t count);
__global__ void addTuned(const float* a, const float* b, float* sum, std::size_t count);

void launchTextbook(Vectors gpu, unsigned blockSize);
void launchGridStride(Vectors gpu, unsigned blockSize);
void launchTuned(Vectors gpu, unsigned blockSize, cudaStream_t stream = nullptr);
void launchCub(Vectors gpu);

class Pipeline {
public:
    // `host` must be pinned.
    void run(Vectors host, float* gpuA, float* gpuB, float* gpuSum, unsigned blockSize);

private:
    bench::Stream m_uploads;
    bench::Stream m_addsAndDownloads;
    bench::Event m_uploaded{cudaEventDisableTiming};
};

} // namespace vector_add
