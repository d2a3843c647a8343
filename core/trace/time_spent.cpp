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

bool isCopying(TimeUse use)
{
    return use == TimeUse::PageableCopies || use == TimeUse::PinnedCopies || use == TimeUse::OtherMemoryWork;
}

struct Piece {
    TimeSpan span;
    TimeUse use;
};

// A call that copies first waits for the kernels before it. Only the rest of it goes on copying.
std::vector<Piece> timeInCopyCalls(const Trace& trace, const std::vector<TimeUse>& uses)
{
    std::vector<Piece> pieces;
    Nanoseconds kernelsEnd{};
    for (std::size_t index = 0; const Activity& work : trace.activities) {
        const TimeUse use = uses[index++];
        if (use == TimeUse::Kernels)
            kernelsEnd = std::max(kernelsEnd, work.span.end);
        if (work.cause == Activity::none || !isCopying(use) || uses[work.cause] != use)
            continue;
        const TimeSpan call = trace.activities[work.cause].span;
        pieces.push_back({{std::clamp(std::min(kernelsEnd, work.span.start), call.start, call.end), call.end}, use});
    }
    std::ranges::sort(pieces, {}, [](const Piece& piece) { return piece.span.start; });
    return pieces;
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
    const auto cover = [&](const Piece& piece) {
        for (auto use = static_cast<std::size_t>(piece.use); use < covered.size(); ++use) {
            covered[use] += std::max(piece.span.end, reach[use]) - std::max(piece.span.start, reach[use]);
            reach[use] = std::max(reach[use], piece.span.end);
        }
    };
    const std::vector<Piece> copying = timeInCopyCalls(trace, uses);
    auto nextCopy = copying.begin();
    for (std::size_t index = 0; const Activity& activity : trace.activities) {
        for (; nextCopy != copying.end() && nextCopy->span.start <= activity.span.start; ++nextCopy)
            cover(*nextCopy);
        const TimeUse use = uses[index++];
        cover({activity.span, isCopying(use) && !trace.operationOf(activity).runsOnGpu() ? TimeUse::OtherCalls : use});
    }
    std::for_each(nextCopy, copying.end(), cover);
    covered.back() = trace.length;
    for (std::size_t use = covered.size() - 1; use > 0; --use)
        covered[use] -= covered[use - 1];
    return spent;
}

} // namespace warpdesk
