#include "core/trace/time_spent.h"

namespace warpdesk {
namespace {

TimeUse useOfCall(CallRole role)
{
    switch (role) {
    case CallRole::StartUp:
        return TimeUse::StartUp;
    case CallRole::Launch:
    case CallRole::GraphLaunch:
        return TimeUse::Launches;
    case CallRole::Allocate:
    case CallRole::Free:
        return TimeUse::Allocation;
    default:
        return TimeUse::OtherCalls;
    }
}

TimeUse useOf(const Operation& operation, CallRole role)
{
    switch (operation.kind) {
    case ActivityKind::Kernel:
        return TimeUse::Kernels;
    case ActivityKind::Copy:
    case ActivityKind::Memset:
        if (operation.hostMemory == HostMemory::Pageable)
            return TimeUse::PageableCopies;
        return operation.hostMemory == HostMemory::Pinned ? TimeUse::PinnedCopies : TimeUse::OtherMemoryWork;
    case ActivityKind::Migration:
    case ActivityKind::PageFault:
        return operation.isPrefetch ? TimeUse::OtherMemoryWork : TimeUse::PageFaults;
    case ActivityKind::Call:
        return useOfCall(role);
    case ActivityKind::Range:
        break;
    }
    return TimeUse::HostCode;
}

} // namespace

QList<CallRole> callRolesOf(const Trace& trace)
{
    QList<CallRole> roles;
    for (const Operation& operation : trace.operations)
        roles << (operation.kind == ActivityKind::Call ? roleOfCall(operation.name) : CallRole::Other);
    return roles;
}

std::vector<TimeUse> timeUsesOf(const Trace& trace, const QList<CallRole>& roles)
{
    std::vector<TimeUse> uses;
    uses.reserve(trace.activities.size());
    for (const Activity& activity : trace.activities)
        uses.push_back(useOf(trace.operationOf(activity), roles[activity.operation]));
    for (std::size_t index = 0; const Activity& activity : trace.activities) {
        const TimeUse use = uses[index++];
        const Operation& operation = trace.operationOf(activity);
        if (activity.cause != Activity::none && operation.kind != ActivityKind::Kernel && !operation.isInGraph)
            uses[activity.cause] = use;
    }
    return uses;
}

TimeSpent timeSpentIn(const Trace& trace, const std::vector<TimeUse>& uses)
{
    // For each use, the time that it and those before it cover together, and how far that cover reaches.
    TimeSpent spent;
    auto& covered = spent.parts;
    auto reach = spent.parts;
    for (std::size_t index = 0; const Activity& activity : trace.activities) {
        for (auto use = static_cast<std::size_t>(uses[index++]); use < covered.size(); ++use) {
            covered[use] += std::max(activity.span.end, reach[use]) - std::max(activity.span.start, reach[use]);
            reach[use] = std::max(reach[use], activity.span.end);
        }
    }
    covered.back() = trace.length;
    for (std::size_t use = covered.size() - 1; use > 0; --use)
        covered[use] -= covered[use - 1];
    return spent;
}

} // namespace warpdesk
