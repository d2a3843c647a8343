// SPDX-License-Identifier: MIT
#include "runtime/failures.h"

#include "runtime/api_call.h"
#include "runtime/lasting.h"

#include <algorithm>
#include <cstring>

namespace warpdesk_emu {
namespace {

struct Failures {
    std::recursive_mutex mutex;
    std::optional<Finding> held;
    bool isProblem = false;
    int timesRead = 0;
};

thread_local bool latestErrorWasRead = false;

void hold(const Finding& finding, bool isProblem)
{
    auto& failures = lasting<Failures>();
    const std::lock_guard lock(failures.mutex);
    if (isIgnored(finding.id.c_str()) || holdsUnnoticedFailure())
        return;
    failures.held = finding;
    failures.isProblem = isProblem;
    failures.timesRead = 0;
}

// Tidying up and hints change no result. The others may fail only because this device is not the program's own.
bool mayBeHarmless(const char* call)
{
    constexpr std::array parts{"Free", "Destroy", "Unregister", "Prefetch", "Advise", "Attach", "PeerAccess",
        "Attribute", "Limit", "Config", "SetDevice", "Dimensions", "Ordering"};
    return std::any_of(
        parts.begin(), parts.end(), [&](const char* part) { return std::strstr(call, part) != nullptr; });
}

void holdCall(const char* call, const char* status, bool isHarmless)
{
    if (!holdsUnnoticedFailure())
        hold(onHost(isHarmless ? "error-ignored" : "call-failed", {call, status}), !isHarmless);
}

// After the program's own destructors, which may still read an error.
__attribute__((destructor)) void failIfUnnoticed()
{
    const InRuntime inRuntime;
    if (showUnnoticedFailure())
        endProgram(1);
}

} // namespace

bool holdsUnnoticedFailure()
{
    auto& failures = lasting<Failures>();
    const std::lock_guard lock(failures.mutex);
    return failures.held && failures.isProblem && failures.timesRead == 0;
}

void holdFailure(const Finding& finding)
{
    hold(finding, true);
}

void failKernel(cudaError_t error, const Finding& finding)
{
    stopIfProblemHeld(); // which is the likely cause
    holdFailure(finding);
    setFault(error);
}

void noteErrorReturned(bool tellsOfHeldFailure)
{
    auto& failures = lasting<Failures>();
    const std::lock_guard lock(failures.mutex);
    latestErrorWasRead = tellsOfHeldFailure;
    failures.timesRead += tellsOfHeldFailure ? 1 : 0;
}

bool noteErrorLost()
{
    auto& failures = lasting<Failures>();
    const std::lock_guard lock(failures.mutex);
    failures.timesRead -= latestErrorWasRead ? 1 : 0;
    return std::exchange(latestErrorWasRead, false);
}

void noteStatusLost(const char* call, const char* status)
{
    const InRuntime inRuntime;
    if (fault() == cudaSuccess) // or else the failure is a kernel's
        holdCall(call, status, mayBeHarmless(call));
}

bool showUnnoticedFailure()
{
    auto& failures = lasting<Failures>();
    const std::lock_guard lock(failures.mutex);
    if (failures.held && failures.timesRead == 0)
        warn(*failures.held);
    return holdsUnnoticedFailure();
}

cudaError_t operator,(cudaError_t status, Discarded discarded)
{
    const InRuntime inRuntime;
    if (status == cudaSuccess || noteErrorLost())
        return status;
    const ApiCall ownWork; // finding the line takes milliseconds
    const bool mayBeThisDevice = status == cudaErrorInvalidDevice || status == cudaErrorMemoryAllocation;
    holdCall(discarded.call, cudaGetErrorName(status), mayBeThisDevice || mayBeHarmless(discarded.call));
    return status;
}

} // namespace warpdesk_emu
