// SPDX-License-Identifier: MIT
#pragma once

#include "driver_types.h"
#include "timeline/costs.h"

#include <string>
#include <string_view>

// The call that a host thread is making, and what CUDA does once, within whichever call first needs it.
namespace warpdesk_emu::timing {

struct HostCall {
    int depth = 0;
    const char* name = ""; // empty for the emulator's own work
    Nanoseconds start = 0;
    Nanoseconds now = 0; // its parts advance this
    std::uint32_t correlation = 0;
    cudaError_t error = cudaSuccess;
    bool hasQueuedWork = false;

    [[nodiscard]] bool is(std::string_view other) const { return other == name; }
    [[nodiscard]] bool isGraphLaunch() const { return is("cudaGraphLaunch"); }
};

inline thread_local HostCall hostCall;

void enterHostCall(const char* name);
void leaveHostCall();

// While this is set, what CUDA does once takes no time, as after a warm-up.
void assumeWarmedUp(bool isAssumed);
// Each of these takes its time within this thread's call, the first time in each context.
void loadKernel(const std::string& symbol);
void prepareToAllocate(bool isManaged);

} // namespace warpdesk_emu::timing
