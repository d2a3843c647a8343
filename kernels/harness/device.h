// SPDX-License-Identifier: MIT
#pragma once

#include "harness/timer.h"

#include <cstdint>
#include <memory>
#include <string>

// The part of the GPU side that code without CUDA headers may call. Errors throw Failure.
namespace bench {

enum class Emulation { None, Release, Checked, Debug };

// What the compiler itself says, whatever the build system believes.
struct CudaBuild {
    std::string compilerVersion; // empty when built without a toolkit
    bool deviceDebug = false; // -G
    Emulation emulation = Emulation::None;
};

// How a kernel is launched, as far as that is not in its code.
struct LaunchShape {
    unsigned fixedBlockSize = 0; // 0 if it takes the sweep's
    std::size_t dynamicSharedBytesPerThread = 0;
    std::size_t dynamicSharedBytes = 0; // besides those
};

// Where an estimate's clock would be: on the GPU, as events are, or on the host, around the calls and a final wait.
enum class Vantage { Gpu, Host };
enum class Caches { Emptied, AsTheyAre };

// It is an interface so that its callers also link in a program that has no CUDA.
class Gpu {
public:
    Gpu() = default;
    Gpu(const Gpu&) = delete;
    Gpu& operator=(const Gpu&) = delete;
    virtual ~Gpu() = default;

    virtual void select(int index) = 0;
    [[nodiscard]] virtual double freeBytes() = 0;
    // Whether the GPU's memory is the host's, as on a Jetson.
    [[nodiscard]] virtual bool sharesHostMemory() = 0;
    // Whether compute-sanitizer or the emulator is checking each access.
    [[nodiscard]] virtual bool isUnderChecker() = 0;
    // Whether the emulator is counting accesses, so that each kernel should run just once.
    [[nodiscard]] virtual bool countsAccesses() = 0;
    // Tells the emulator which series the next launches belong to, for its counts. An empty name stands for none.
    virtual void countAccessesAs(const std::string& series) = 0;
    // Whether the emulator is writing an estimated Trace. It keeps that Trace's clock, so it has to mark the steps.
    [[nodiscard]] virtual bool estimatesTrace() = 0;
    virtual void traceEstimatedStep(const std::string& series, const Action& work) = 0;

    [[nodiscard]] virtual std::shared_ptr<void> allocate(std::size_t bytes) = 0;
    // Throws Unavailable if the system will not pin so much.
    [[nodiscard]] virtual std::shared_ptr<void> pin(void* onHost, std::size_t bytes) = 0;
    virtual void upload(void* to, const void* from, std::size_t bytes) = 0;
    virtual void download(void* to, const void* from, std::size_t bytes) = 0;
    virtual void fill(void* onGpu, unsigned char byte, std::size_t bytes) = 0;
    // Tells whether an array has changed, without fetching it. None where fetching it is as quick.
    [[nodiscard]] virtual std::optional<std::uint64_t> checksum(const void* onGpu, std::size_t bytes) = 0;

    // Returns once everything started so far has ended.
    virtual void finish() = 0;
    // Runs the work, and tells whether it gave the GPU anything to do besides copies to and from the host.
    [[nodiscard]] virtual bool startsWork(const Action& work) = 0;
    [[nodiscard]] virtual std::unique_ptr<Timer> kernelTimer() = 0;
    [[nodiscard]] virtual std::unique_ptr<Timer> roundTripTimer() = 0;
    // Whether the emulator has been given a card to estimate times for.
    [[nodiscard]] virtual bool estimates() = 0;
    // Runs the work to its end, and tells what that card would take over it. Call it only if there is such a card.
    [[nodiscard]] virtual Estimate estimate(const Action& work, Vantage vantage, Caches caches) = 0;

    // Reports the two roofs of a roofline, as measured on this card now.
    virtual void surveyCeilings() = 0;
    // Reports how many of a kernel's blocks of each size fit on a multiprocessor.
    virtual void surveyOccupancy(const std::string& series, const void* kernel, LaunchShape shape) = 0;
};

// These three exist only where builtWithCuda.
[[nodiscard]] CudaBuild cudaBuild();
[[nodiscard]] Gpu& cudaGpu();
// How long a launch may safely take on a GPU with a display watchdog. None on any other.
[[nodiscard]] std::optional<Seconds> longestSafeLaunch();

// Throws Failure in a program that has no CUDA.
[[nodiscard]] Gpu& gpu();
[[nodiscard]] bool isEmulated();

} // namespace bench
