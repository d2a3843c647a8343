// SPDX-License-Identifier: MIT
#pragma once

#include "driver_types.h"
#include "emu/estimates.h"
#include "runtime/span.h"

#include <algorithm>
#include <string>

// What the runtime tells the clock of a modelled card. Only --emu-estimate links one in, from timeline/.
namespace warpdesk_emu {

struct Allocation;
struct Copy;
struct Kernel;
struct Launch;
struct LibraryWork;

// A time on that card, in nanoseconds.
struct Moment {
    std::int64_t onClock = 0;
    std::int64_t ifQueued = 0; // had every call and all the host's code taken no time

    void advanceTo(Moment other)
    {
        onClock = std::max(onClock, other.onClock);
        ifQueued = std::max(ifQueued, other.ifQueued);
    }
};

// What a program can ask about the card.
struct CardProperties {
    std::string name;
    int architecture;
    int multiprocessors;
    double clockHertz;
    std::size_t memoryBytes;
    double memoryBytesPerSecond;
    int l2Bytes;
    int floatsPerDouble;
};

class Timeline {
public:
    virtual ~Timeline() = default;
    [[nodiscard]] virtual const CardProperties& properties() const = 0;

    // Calls nest, and the outermost counts. With no name of CUDA's, it is the emulator's own work, and takes no time.
    virtual void enterCall(const char* name) = 0;
    virtual void failCall(cudaError_t error) = 0;
    virtual void leaveCall() = 0;

    // The caller of these holds the DeviceLock.
    virtual void beginKernel() = 0; // a launch's, or a library's
    virtual void endLaunch(const Kernel& kernel, const Launch& launch) = 0;
    virtual void beginCopy(const Copy& copy, cudaStream_t stream) = 0;
    virtual void prefetch(Span span, bool isToHost, cudaStream_t stream) = 0;
    virtual void endLibraryWork(const LibraryWork& work, cudaStream_t stream) = 0;
    virtual void allocated(const Allocation& allocation) = 0;
    virtual void releasing(const Allocation& allocation) = 0;
    virtual void instantiated(std::size_t nodes) = 0;
    virtual void waitUntil(Moment moment) = 0;
    [[nodiscard]] virtual Moment endOfAllWork() const = 0;
    virtual void beginEstimate(bool emptiesCaches) = 0;
    [[nodiscard]] virtual EstimatedTime endEstimate() = 0;
    // Whether anything would come of a launch's estimate now: only a Trace or the harness asks for one.
    [[nodiscard]] virtual bool usesEstimates() const = 0;

    [[nodiscard]] virtual bool writesTrace() const = 0;
    [[nodiscard]] virtual std::uint32_t beginRange(const char* name) = 0;
    virtual void endRange(std::uint32_t range) = 0;
    virtual void beginStep() = 0;
    virtual void endStep(const char* series) = 0;
};

// Null unless the program was given a card. It is set before the program's own constructors run.
inline Timeline* timeline = nullptr;

} // namespace warpdesk_emu
