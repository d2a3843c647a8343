// SPDX-License-Identifier: MIT
#include "harness/device.h"

#include "harness/gpu/handles.cuh"
#include "harness/gpu/launch_mode.h"

#ifdef __WARPDESK_EMULATOR__
#include <emu/counting.h>
#endif

namespace bench {

CudaBuild cudaBuild()
{
    CudaBuild build;
#if defined(__WARPDESK_EMU_CHECKED__)
    build.emulation = Emulation::Checked;
#elif defined(__WARPDESK_EMU_DEBUG__)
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

bool sharesHostMemory()
{
#ifdef __WARPDESK_EMULATOR__
    return false;
#else
    return deviceAttribute(cudaDevAttrIntegrated) != 0;
#endif
}

std::optional<Seconds> longestSafeLaunch()
{
    // A quarter leaves room for a wrong guess, and for the blocking kernel's half second ahead of the launch.
    constexpr double safeShare = 0.25;
    Seconds watchdog{};
    if (const std::string_view given = environmentVariable("WARPDESK_WATCHDOG_MS"); !given.empty())
        watchdog = std::chrono::milliseconds(std::strtol(std::string(given).c_str(), nullptr, 10));
#ifndef __WARPDESK_EMULATOR__
    else if (deviceAttribute(cudaDevAttrKernelExecTimeout) != 0)
        watchdog = std::chrono::seconds(2);
#endif
    return watchdog.count() > 0 ? std::optional(safeShare * watchdog) : std::nullopt;
}

bool isUnderChecker()
{
    return accessesAreChecked();
}

void countAccessesAs([[maybe_unused]] const std::string& series)
{
#ifdef __WARPDESK_EMULATOR__
    warpdesk_emu::countAccessesAs(series.c_str());
#endif
}

#ifdef __WARPDESK_EMULATOR__

bool startsGpuWork(const Action& work)
{
    const auto before = warpdesk_emu::deviceWorkCount();
    work();
    finishGpuWork();
    return warpdesk_emu::deviceWorkCount() != before;
}

#else

// Each launch in a context takes the next grid number, whichever library or stream it comes from.
static __global__ void readGridNumber(unsigned long long* number)
{
    asm volatile("mov.u64 %0, %%gridid;" : "=l"(*number));
}

bool startsGpuWork(const Action& work)
{
    // A graph takes its numbers when it is made, and may be launched again at later sizes.
    static bool hasSeenWork = false;
    const DeviceArray<unsigned long long> slot(1);
    const auto nextNumber = [&] {
        unsigned long long number = 0;
        readGridNumber<<<1, 1>>>(slot.data());
        CUDA_CHECK(cudaMemcpy(&number, slot.data(), sizeof number, cudaMemcpyDeviceToHost));
        return number;
    };
    const unsigned long long first = nextNumber();
    const unsigned long long before = nextNumber();
    work();
    finishGpuWork();
    const bool numbersCountLaunches = before == first + 1;
    hasSeenWork |= !numbersCountLaunches || nextNumber() != before + 1;
    return hasSeenWork;
}

#endif

} // namespace bench
