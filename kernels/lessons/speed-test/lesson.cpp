// SPDX-License-Identifier: MIT
#include "speed_test.h"

namespace speed_test {
namespace {

using namespace bench;

void measure([[maybe_unused]] Trial& trial)
{
    if constexpr (builtWithCuda) {
        if (trial.usesGpu()) {
            measureArithmetic(trial);
            measureCores(trial);
            measureLatencies(trial);
            measureL2(trial);
            measureLaunch(trial);
            measureManagedMemory(trial);
            measureCopies(trial); // the last two pin memory, and a refusal ends the trial
            measureTinyCopies(trial);
        }
    }
}

void addSeriesForCardFile(Lesson& lesson)
{
    const auto add = [&lesson](Role role, const char* file, std::initializer_list<const char*> ids) {
        for (const char* id : ids)
            lesson.series.push_back({id, role, file, Prominence::OneClickAway});
    };
    add(Role::Kernel, "cores.cu", {"clock", "tensor"});
    add(Role::Kernel, "latencies.cu", {"l1-latency", "l2-latency", "memory-latency", "shared-latency", "fp64-latency"});
    add(Role::Kernel, "l2.cu", {"l2-read", "contended-atomics", "scattered-atomics"});
    add(Role::Launch, "launch.cu", {"launch-call", "empty-kernel", "block-start"});
    add(Role::Transfer, "copies.cu", {"managed-up", "tiny-copy"});
}

Lesson describe()
{
    Lesson lesson;
    lesson.id = "speed-test";
    lesson.purpose = Purpose::TestingTheCard;
    for (const char* id : {"pinned-up", "pinned-down", "pageable-up", "pageable-down"})
        lesson.series.push_back({id, Role::Transfer, "copies.cu"});
    lesson.series.push_back({"device-copy", Role::Kernel, "copies.cu"});
    lesson.series.push_back({"device-memcpy", Role::Peer, "copies.cu"});
    for (const char* id : {"fp32", "fp64", "int64", "int32", "int24"})
        lesson.series.push_back({id, Role::Kernel, "arithmetic.cu"});
    lesson.series.push_back({"launch", Role::Launch, "launch.cu"});
    addSeriesForCardFile(lesson);
    lesson.sizeUnit = SizeUnit::Bytes;
    lesson.defaultSizes = {1 << 29};
    lesson.defaultBlockSize = 0;
    lesson.demand = [](std::uint64_t size) {
        return Demand{0, 0, static_cast<double>(size)}; // only the copies need room, and they take what there is
    };
    lesson.measure = measure;
    return lesson;
}

const Registration registration(describe);

} // namespace
} // namespace speed_test
