// SPDX-License-Identifier: MIT
#pragma once

#include "runtime/trace.h"

#include <array>
#include <string>
#include <vector>

// How long the modelled card would take over a launch, and why.
namespace warpdesk_emu::estimates {

enum class Limiter {
    MemoryTraffic,
    Uncoalesced,
    BankConflicts,
    Atomics,
    Divergence,
    Arithmetic,
    DoublePrecision,
    TooLittleParallelWork,
    Launch,
};
inline constexpr std::array<const char*, 9> limiterIds{"memory-traffic", "uncoalesced", "bank-conflicts", "atomics",
    "divergence", "arithmetic", "double-precision", "too-little-parallel-work", "launch"};

// What in a line makes it cost that. `actual` and `ideal` mean what each comment says.
enum class Cost {
    Traffic, // bytes to and from the card's memory, of the whole launch; ideal: with each byte moved once
    RepeatedLoads, // bytes that the line asks of the caches; ideal: the distinct bytes among them
    SharedTraffic, // bytes that the line asks of shared memory, with no conflict; no ideal
    UncoalescedLoad, // sectors for each request
    UncoalescedStore,
    BankConflicts, // passes for each request
    GlobalAtomics, // atomics that the line makes in the whole launch; no ideal
    SharedAtomics, // lanes that share an address, for each request; ideal: 1
    Divergence, // active lanes; ideal: 32
    Arithmetic, // instructions for each thread; no ideal
    SlowFunctions, // the same, where most are in divisions, roots and the maths library
    DoublePrecision, // the same, for those in double precision
    Waiting, // threads that the card has in flight; ideal: those that it could hold
};
inline constexpr std::array<const char*, 13> costIds{"traffic", "repeated-loads", "shared-traffic", "uncoalesced-load",
    "uncoalesced-store", "bank-conflicts", "global-atomics", "shared-atomics", "divergence", "arithmetic",
    "slow-functions", "double-precision", "waiting"};

struct LineCost {
    Line line;
    Cost cost;
    double share; // of the launch's time, from 0 to 1
    double actual;
    double ideal;
};

struct KernelEstimate {
    std::string symbol; // the kernel's, mangled
    // From its start on the GPU to its end, as a tracer sees it
    double seconds = 0;
    double lowSeconds = 0;
    double highSeconds = 0;
    Limiter limiter = Limiter::Launch;
    std::vector<LineCost> lines; // at most five, the costliest first
    double shareOfCard = 1; // of the blocks that it can hold at once, so that small kernels may overlap
    std::string unknown; // a function that the kernel calls and the model has no rate for; then there is no time
};

// Of the latest launch from the host, together with the kernels that it launched. Only if there is a modelledCard().
[[nodiscard]] KernelEstimate takeEstimate();

// A copy, a memset or a library has passed this device memory through the L2 cache.
void noteCached(Span span);
void emptyCaches();

} // namespace warpdesk_emu::estimates
