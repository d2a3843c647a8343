#pragma once

#include "core/trace/calls.h"
#include "core/trace/trace.h"

namespace warpdesk {

// What time can go on. A moment that serves several of these counts for the first.
enum class TimeUse : quint8 {
    PageFaults, // a kernel that waits for a page is not computing
    Kernels,
    StartUp,
    PageableCopies,
    PinnedCopies,
    OtherMemoryWork, // copies within and between GPUs, memsets and prefetches
    Allocation,
    Launches,
    OtherCalls,
    HostCode,
};
constexpr auto namesOf(TimeUse /*tag*/)
{
    using enum TimeUse;
    return enumNames<TimeUse>({{PageFaults, "page-faults"}, {Kernels, "kernels"}, {StartUp, "start-up"},
        {PageableCopies, "pageable-copies"}, {PinnedCopies, "pinned-copies"}, {OtherMemoryWork, "other-memory-work"},
        {Allocation, "allocation"}, {Launches, "launches"}, {OtherCalls, "other-calls"}, {HostCode, "host-code"}});
}

// Where a Trace's time went. The parts add up to its length.
struct TimeSpent {
    std::array<Nanoseconds, static_cast<std::size_t>(TimeUse::HostCode) + 1> parts{};

    [[nodiscard]] Nanoseconds operator[](TimeUse use) const { return parts[static_cast<std::size_t>(use)]; }
};

// Returns the role of each of the Trace's operations. It is Other for those that are no calls.
[[nodiscard]] QList<CallRole> callRolesOf(const Trace& trace);
// Returns what each activity's time goes on. A call that copies counts as its copy does, and a range as host code.
[[nodiscard]] std::vector<TimeUse> timeUsesOf(const Trace& trace, const QList<CallRole>& roles);
[[nodiscard]] TimeSpent timeSpentIn(const Trace& trace, const std::vector<TimeUse>& uses);

} // namespace warpdesk
