// SPDX-License-Identifier: MIT
#include "harness/gpu/device.h"

#include "harness/gpu/checked_call.cuh"

namespace bench {

CudaBuild cudaBuild()
{
    CudaBuild build;
#if defined(__WARPDESK_EMU_DEBUG__)
    build.emulation = Emulation::Debug;
#elif defined(__WARPDESK_EMULATOR__)
    build.emulation = Emulation::Release;
#else
    build.compilerVersion = std::to_string(__CUDACC_VER_MAJOR__) + '.' + std::to_string(__CUDACC_VER_MINOR__) + '.'
        + std::to_string(__CUDACC_VER_BUILD__);
#ifdef __CUDACC_DEBUG__
    build.deviceDebug = true;
#endif
#endif
    return build;
}

void selectDevice(int index)
{
    CUDA_CHECK(cudaSetDevice(index));
}

double freeDeviceBytes()
{
    std::size_t freeBytes = 0;
    std::size_t totalBytes = 0;
    CUDA_CHECK(cudaMemGetInfo(&freeBytes, &totalBytes));
    return static_cast<double>(freeBytes);
}

} // namespace bench
