// SPDX-License-Identifier: MIT
#include "harness/device.h"

#include "harness/gpu/gpu_timers.cuh"
#include "harness/gpu/launch_mode.h"
#include "harness/gpu/survey.cuh"

#include <stdexcept>

#ifdef __WARPDESK_EMULATOR__
#include <emu/counting.h>
#include <emu/estimates.h>
#endif

namespace bench {
namespace {

#ifdef __WARPDESK_EMULATOR__

bool startsGpuWork(const Action& work)
{
    const auto before = warpdesk_emu::deviceWorkCount();
    work();
    finishGpuWork();
    return warpdesk_emu::deviceWorkCount() != before;
}

std::optional<std::uint64_t> checksumOnGpu(const void* /*onGpu*/, std::size_t /*bytes*/)
{
    return std::nullopt;
}

#else

// Each launch in a context takes the next grid number, whichever library or stream it comes from.
__global__ void readGridNumber(unsigned long long* number)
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

__global__ void addUpWords(const unsigned* words, std::size_t count, unsigned long long* total)
{
    unsigned long long sum = 0;
    for (std::size_t i = blockIdx.x * blockDim.x + threadIdx.x; i < count; i += std::size_t{gridDim.x} * blockDim.x) {
        const unsigned long long mixed = (words[i] + (i + 1) * 0x9E3779B97F4A7C15U) * 0xBF58476D1CE4E5B9U;
        sum += (mixed ^ (mixed >> 29U)) * 0x94D049BB133111EBU;
    }
    atomicAdd(total, sum);
}

// The last word may reach into the array's guard bytes, of which there are none under a checker.
std::optional<std::uint64_t> checksumOnGpu(const void* onGpu, std::size_t bytes)
{
    constexpr std::size_t quicklyFetched = 1 << 20;
    if (bytes <= quicklyFetched || accessesAreChecked())
        return std::nullopt;
    DeviceArray<unsigned long long> slot(1);
    slot.fillBytes(0);
    addUpWords<<<512, 256>>>(static_cast<const unsigned*>(onGpu), (bytes + 3) / 4, slot.data());
    finishGpuWork();
    unsigned long long total = 0;
    CUDA_CHECK(cudaMemcpy(&total, slot.data(), sizeof total, cudaMemcpyDeviceToHost));
    return total;
}

#endif

#ifdef __WARPDESK_EMULATOR__

bool hasEstimatedCard()
{
    return warpdesk_emu::estimatedCardName() != nullptr;
}

Estimate estimateOnCard(const Action& work, Vantage vantage, Caches caches)
{
    warpdesk_emu::beginEstimate(caches == Caches::Emptied);
    work();
    const warpdesk_emu::EstimatedTime time = warpdesk_emu::endEstimate();
    finishGpuWork();
    if (time.unknown != nullptr)
        return {{}, {}, {}, {}, time.unknown};
    const Seconds total(vantage == Vantage::Gpu ? time.gpuSeconds : time.roundTripSeconds);
    return {total, total * time.low, total * time.high, time.limiter != nullptr ? time.limiter : ""};
}

#else

bool hasEstimatedCard()
{
    return false;
}

Estimate estimateOnCard(const Action& /*work*/, Vantage /*vantage*/, Caches /*caches*/)
{
    throw std::logic_error("only the emulator makes estimates");
}

#endif

class CudaGpu final : public Gpu {
public:
    void select(int index) override { CUDA_CHECK(cudaSetDevice(index)); }

    double freeBytes() override
    {
        std::size_t unused = 0;
        std::size_t total = 0;
        CUDA_CHECK(cudaMemGetInfo(&unused, &total));
        return static_cast<double>(unused);
    }

    bool sharesHostMemory() override { return !isEmulated() && deviceAttribute(cudaDevAttrIntegrated) != 0; }
    bool isUnderChecker() override { return accessesAreChecked(); }
    bool countsAccesses() override { return isEmulated() && isSwitchedOn("WARPDESK_EMU_COUNT"); }

    void countAccessesAs([[maybe_unused]] const std::string& series) override
    {
#ifdef __WARPDESK_EMULATOR__
        warpdesk_emu::countAccessesAs(series.c_str());
#endif
    }

#ifdef __WARPDESK_EMULATOR__
    bool estimatesTrace() override
    {
        return warpdesk_emu::writesTrace();
    }

    void traceEstimatedStep(const std::string& series, const Action& work) override
    {
        warpdesk_emu::beginTracedStep();
        work();
        warpdesk_emu::endTracedStep(series.c_str());
    }
#else
    bool estimatesTrace() override
    {
        return false;
    }
    void traceEstimatedStep(const std::string&, const Action& work) override
    {
        work();
    }
#endif

    std::shared_ptr<void> allocate(std::size_t bytes) override
    {
        void* memory = nullptr;
        CUDA_CHECK(cudaMalloc(&memory, bytes));
        return {memory, Release<cudaFree>()};
    }

    std::shared_ptr<void> pin(void* onHost, std::size_t bytes) override
    {
        checkPinning(cudaHostRegister(onHost, bytes, cudaHostRegisterDefault), bytes);
        return {onHost, Release<cudaHostUnregister>()};
    }

    void upload(void* to, const void* from, std::size_t bytes) override
    {
        CUDA_CHECK(cudaMemcpy(to, from, bytes, cudaMemcpyHostToDevice));
    }
    void download(void* to, const void* from, std::size_t bytes) override
    {
        CUDA_CHECK(cudaMemcpy(to, from, bytes, cudaMemcpyDeviceToHost));
    }
    void fill(void* onGpu, unsigned char byte, std::size_t bytes) override
    {
        CUDA_CHECK(cudaMemset(onGpu, byte, bytes));
    }
    std::optional<std::uint64_t> checksum(const void* onGpu, std::size_t bytes) override
    {
        return checksumOnGpu(onGpu, bytes);
    }

    void finish() override
    {
        finishGpuWork();
    }
    bool startsWork(const Action& work) override
    {
        return startsGpuWork(work);
    }
    std::unique_ptr<Timer> kernelTimer() override
    {
        return std::make_unique<KernelTimer>();
    }
    std::unique_ptr<Timer> roundTripTimer() override
    {
        return std::make_unique<RoundTripTimer>();
    }
    bool estimates() override
    {
        return hasEstimatedCard();
    }
    Estimate estimate(const Action& work, Vantage vantage, Caches caches) override
    {
        return estimateOnCard(work, vantage, caches);
    }

    void surveyCeilings() override
    {
        bench::surveyCeilings();
    }
    void surveyOccupancy(const std::string& series, const void* kernel, LaunchShape shape) override
    {
        bench::surveyOccupancy(series, kernel, shape);
    }
};

} // namespace

Gpu& cudaGpu()
{
    static CudaGpu only;
    return only;
}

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

} // namespace bench
