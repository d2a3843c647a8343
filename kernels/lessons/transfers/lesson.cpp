// SPDX-License-Identifier: MIT
#include "transfers.h"

#include "harness/random.h"

namespace transfers {
namespace {

using namespace bench;

void measure(Trial& trial)
{
    const std::size_t bytes = trial.size();
    HostData host{HostArray<Byte>(bytes), HostArray<Byte>(bytes)};
    fillRandomBytes(host.original, 1);

    CopyClock clock(bytes, [] {});
    HostCheck<Byte> check(host.copy, host.original);
    const auto onCpu
        = [&](auto copy) { return Work{[&, copy] { copy(host.original.data(), host.copy.data(), bytes); }}; };
    trial.measure({{"cpu-one-thread", clock, check, onCpu(copyOnOneThread)}});
    trial.measure({{"cpu-all-threads", clock, check, onCpu(copyOnAllThreads)}});

    if constexpr (builtWithCuda)
        if (trial.usesGpu())
            measureOnGpu(trial, host);
}

Lesson describe()
{
    Lesson lesson;
    lesson.id = "transfers";
    lesson.series = {
        {"cpu-one-thread", Role::CpuOneThread, "cpu.cpp"},
        {"cpu-all-threads", Role::CpuAllThreads, "cpu.cpp", Prominence::OneClickAway},
        {"pageable-up", Role::Transfer, "pageable.cuh"},
        {"pinned-up", Role::Transfer, "pinned.cuh"},
        {"managed", Role::Transfer, "managed.cuh"},
        {"prefetched", Role::Transfer, "prefetched.cuh", Prominence::OneClickAway},
        {"both-ways", Role::Transfer, "both_ways.cuh"},
        {"bare-up", Role::Peer, "bare_peer.cuh", Prominence::OneClickAway},
        {"pageable-down", Role::Transfer, "pageable.cuh", Prominence::OneClickAway, "bare-down"},
        {"pinned-down", Role::Transfer, "pinned.cuh", Prominence::OneClickAway, "bare-down"},
        {"bare-down", Role::Peer, "bare_peer.cuh", Prominence::OneClickAway, "bare-down"},
    };
    lesson.sizeUnit = SizeUnit::Bytes;
    lesson.caches = CachePolicy::Warm;
    lesson.defaultSizes = {1 << 10, 1 << 13, 1 << 16, 1 << 19, 1 << 22, 1 << 25, 1 << 28, 1 << 30};
    lesson.emulatedLimits = {1 << 22, 1 << 16};
    lesson.defaultBlockSize = 0;
    lesson.timeBudget = std::chrono::milliseconds(25);
    lesson.demand = [](std::uint64_t size) {
        const auto bytes = static_cast<double>(size);
        return Demand{4 * bytes, 2 * bytes, bytes};
    };
    lesson.measure = measure;
    return lesson;
}

const Registration registration(describe);

} // namespace
} // namespace transfers
