// SPDX-License-Identifier: MIT
#include "timeline/calls.h"

#include "runtime/lasting.h"
#include "timeline/host_clock.h"
#include "timeline/trace_log.h"

#include <algorithm>
#include <mutex>
#include <set>
#include <utility>

namespace warpdesk_emu::timing {
namespace {

struct CudaContext {
    Nanoseconds readyAt = 0; // 0 until it is made
    std::set<std::string> kernels = {};
    bool hasAllocated = false;
    bool hasAllocatedManaged = false;
};

struct Driver {
    std::mutex mutex;
    Nanoseconds readyAt = 0;
    CudaContext context;
    bool hasLoadedProgram = false;
    bool isWarm = false;
    std::uint32_t calls = 0;

    [[nodiscard]] Nanoseconds once(Nanoseconds cost) const { return isWarm ? 0 : cost; }
};

bool callBeginsWith(std::initializer_list<std::string_view> starts)
{
    const std::string_view name = hostCall.name;
    return std::any_of(starts.begin(), starts.end(), [&](auto start) { return name.substr(0, start.size()) == start; });
}

bool onlyReadsError()
{
    return callBeginsWith({"cudaGetError", "cudaGetLastError", "cudaPeekAtLastError"});
}

bool needsContext()
{
    return !callBeginsWith({"cudaGetDevice", "cudaDeviceGetAttribute", "cuDevice", "cudaDeviceReset"});
}

// As the tracer does, the log leaves these out unless they fail.
bool isQuiet()
{
    return callBeginsWith({"cudaGetLastError", "cudaPeekAtLastError", "cudaGetDeviceCount", "cudaDeviceGetAttribute",
        "cudaStreamIsCapturing", "cudaStreamGetCaptureInfo", "cudaStreamGetPriority",
        "cudaThreadExchangeStreamCaptureMode", "cuDevice"});
}

void logLoading(Nanoseconds length, tracer::Loading::What what)
{
    const Nanoseconds start = std::exchange(hostCall.now, hostCall.now + length);
    if (length > 0)
        logActivity(tracer::Loading{start, hostCall.now, tracer::thisThread(), what}, start);
}

void startUp(Driver& driver)
{
    if (driver.readyAt == 0) {
        logLoading(driver.once(costs::startDriver), tracer::Loading::What::Driver);
        hostCall.start = driver.readyAt = hostCall.now;
        saveLog(hostCall.now); // in case this first call never returns
    }
    hostCall.now = std::max(hostCall.now, driver.readyAt);
    if (!needsContext())
        return;
    if (driver.context.readyAt == 0) {
        driver.context.readyAt = hostCall.now + driver.once(costs::createContext);
        logDetail(tracer::Context{driver.context.readyAt, tracer::thisThread(), 0});
    }
    hostCall.now = std::max(hostCall.now, driver.context.readyAt);
}

void resetDevice()
{
    auto& driver = lasting<Driver>();
    const std::lock_guard lock(driver.mutex);
    if (std::exchange(driver.context, {}).readyAt != 0)
        hostCall.now += costs::resetDevice;
}

void endNamedCall()
{
    HostCall& call = hostCall;
    if (call.is("cudaDeviceReset"))
        resetDevice();
    if (isQuiet() && call.error == cudaSuccess)
        return;
    call.now = std::max(
        call.now, call.start + (callBeginsWith({"cudaStreamCreate"}) ? costs::createStream : costs::plainCall));
    logActivity(tracer::Call{call.start, call.now, loggedName(call.name), tracer::thisThread(), call.correlation,
                    static_cast<std::uint64_t>(call.error)},
        call.start);
    saveLog(call.now);
}

} // namespace

void enterHostCall(const char* name)
{
    if (hostCall.depth++ > 0)
        return;
    const Nanoseconds now = pauseHostClock();
    hostCall = {1, name, now, now};
    if (!callBeginsWith({"cu"})) {
        hostCall.name = "";
        return;
    }
    auto& driver = lasting<Driver>();
    const std::lock_guard lock(driver.mutex);
    hostCall.correlation = ++driver.calls;
    if (!onlyReadsError())
        startUp(driver);
}

void leaveHostCall()
{
    if (--hostCall.depth > 0)
        return;
    if (!hostCall.is(""))
        endNamedCall();
    resumeHostClock(hostCall.now);
}

void assumeWarmedUp(bool isAssumed)
{
    auto& driver = lasting<Driver>();
    const std::lock_guard lock(driver.mutex);
    driver.isWarm = isAssumed;
}

void loadKernel(const std::string& symbol)
{
    auto& driver = lasting<Driver>();
    const std::lock_guard lock(driver.mutex);
    if (!driver.context.kernels.insert(symbol).second)
        return;
    const Nanoseconds program = std::exchange(driver.hasLoadedProgram, true) ? 0 : costs::loadProgram;
    logLoading(driver.once(program + costs::loadKernel), tracer::Loading::What::Kernels);
}

void prepareToAllocate(bool isManaged)
{
    auto& driver = lasting<Driver>();
    const std::lock_guard lock(driver.mutex);
    if (!std::exchange(isManaged ? driver.context.hasAllocatedManaged : driver.context.hasAllocated, true))
        hostCall.now += driver.once(isManaged ? costs::firstManagedAllocation : costs::firstAllocation);
}

} // namespace warpdesk_emu::timing
