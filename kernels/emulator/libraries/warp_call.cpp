// SPDX-License-Identifier: MIT
#include "libraries/warp_call.h"

#include "runtime/findings.h"
#include "runtime/in_runtime.h"

namespace warpdesk_emu {
namespace {

thread_local std::array<WarpCalls, mostThreadsPerBlock / lanesPerWarp> waitingCalls;
thread_local WarpCalls metCalls;

[[noreturn]] __attribute__((noinline)) void stopForMissingLane()
{
    const InRuntime inRuntime;
    stop(inKernel("matrix-needs-whole-warp"));
}

} // namespace

const WarpCalls* meetWholeWarp(WarpCall& own)
{
    own.stage = WarpCall::Stage::Waiting;
    WarpCalls& calls = waitingCalls[threadInBlock() / lanesPerWarp];
    calls[threadInBlock() % lanesPerWarp] = &own;
    runner().waitForLanes({WarpOperation::Sync, ~Lanes{0}}, own.site);
    if (own.stage != WarpCall::Stage::Waiting)
        return nullptr;
    metCalls = std::exchange(calls, {});
    for (WarpCall* call : metCalls) {
        // An optimiser may copy a call, so only unoptimised code can be judged by its place.
        if (call == nullptr || call->kind != own.kind || (checks::isChecking && call->site != own.site))
            stopForMissingLane();
        call->stage = WarpCall::Stage::Done;
    }
    return &metCalls;
}

} // namespace warpdesk_emu
