// SPDX-License-Identifier: MIT
#include "libraries/warp_calls.h"

#include "emu/ptx.h"
#include "runtime/block_runner.h"
#include "runtime/findings.h"
#include "runtime/in_runtime.h"

namespace warpdesk_emu {
namespace {

using Kind = WarpCall::Kind;
using Stage = WarpCall::Stage;

thread_local std::array<WarpCalls, mostThreadsPerBlock / lanesPerWarp> waitingCalls;

void announce(WarpCall& own)
{
    const unsigned thread = ptx::threadInBlock();
    own.stage = Stage::Waiting;
    waitingCalls[thread / lanesPerWarp][thread % lanesPerWarp] = &own;
}

void meetUnderChecks(WarpCall& own)
{
    announce(own);
    runner().waitForLanes({WarpOperation::Sync, ~Lanes{0}}, static_cast<Site>(own.site));
}

// For the first lane to go on after a meeting.
WarpCalls takeCalls(const WarpCall& own, Stage next)
{
    const WarpCalls lanes = std::exchange(waitingCalls[ptx::threadInBlock() / lanesPerWarp], {});
    for (WarpCall* call : lanes) {
        // An optimiser may copy a call, so only unoptimised code can be judged by its place.
        if (call == nullptr || call->kind != own.kind || (checks::isChecking && call->site != own.site)) {
            const InRuntime inRuntime;
            stop(inKernel("matrix-needs-whole-warp"));
        }
        call->stage = next;
    }
    return lanes;
}

void accessMemory(const WarpCalls& lanes, unsigned firstLane, unsigned endLane)
{
    const Kind kind = lanes[firstLane]->kind;
    (kind == Kind::LoadRows || kind == Kind::StoreRows ? moveRows : moveFragments)(lanes, firstLane, endLane);
}

__attribute__((noinline)) void checkAndMeet(WarpCall& own)
{
    if (own.kind == Kind::Multiply)
        checkFactors(own);
    else if ((own.kind == Kind::LoadFragment || own.kind == Kind::StoreFragment) && laneIndex() == 0)
        checkPlacement(own);
    meetUnderChecks(own);
}

// Each lane makes its own accesses, so that a Finding names the right thread, and then they meet again.
void accessUnderChecks(WarpCall& own)
{
    WarpCalls alone{};
    alone[laneIndex()] = &own;
    accessMemory(alone, laneIndex(), laneIndex() + 1);
    meetUnderChecks(own);
    if (own.stage == Stage::Done)
        return;
    const WarpCalls lanes = takeCalls(own, Stage::Done);
    if (own.kind == Kind::LoadRows)
        rowsToWords(lanes, own.transposes);
}

} // namespace

void meetForCall(WarpCall& own)
{
    own.site = static_cast<Address>(WARPDESK_EMU_CALLER);
    if (checks::isChecking)
        return checkAndMeet(own);
    announce(own);
    waitForLanes(WarpOperation::Sync, ~Lanes{0}, 0, 0);
}

void workForWarp(WarpCall& own)
{
    if (own.stage == Stage::EachAccesses)
        return accessUnderChecks(own);
    const bool eachAccesses = checks::isChecking && own.kind != Kind::Multiply && own.kind != Kind::Transpose;
    const WarpCalls lanes = takeCalls(own, eachAccesses ? Stage::EachAccesses : Stage::Done);
    if (own.kind == Kind::Multiply)
        return multiplyLanes(lanes);
    if (own.kind == Kind::StoreRows || own.kind == Kind::Transpose)
        wordsToRows(lanes, own.transposes);
    if (eachAccesses)
        return accessUnderChecks(own);
    if (own.kind != Kind::Transpose)
        accessMemory(lanes, 0, lanesPerWarp);
    if (own.kind == Kind::LoadRows || own.kind == Kind::Transpose)
        rowsToWords(lanes, own.kind == Kind::LoadRows && own.transposes);
}

} // namespace warpdesk_emu
