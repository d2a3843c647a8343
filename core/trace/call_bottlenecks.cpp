// The bottlenecks in the calls that a program's host code makes.

#include "core/findings/catalogue.h"
#include "core/trace/evidence.h"

namespace warpdesk {
namespace {

using namespace std::chrono_literals;

constexpr Nanoseconds usualGap = 1500ns; // between two kernels that were both queued in time
constexpr Nanoseconds longestPause = 100us; // a host that takes longer between two calls has work of its own
constexpr Nanoseconds shortKernel = 20us;
constexpr qint64 fewestAllocationRounds = 5;
constexpr qint64 fewestWaits = 10;
constexpr qint64 fewestLaunches = 100;

bool startsWork(CallRole role)
{
    using enum CallRole;
    return role == Launch || role == GraphLaunch || role == Copy || role == AsyncCopy || role == Memset;
}

// A program that checks what a call returns leaves no sign of that. So an error counts as ignored only if the program
// never asked CUDA about it, and either went on with its work or ended as if all were well.
std::optional<Bottleneck> findIgnoredError(const Evidence& evidence)
{
    const Trace& trace = evidence.trace;
    int failed = Activity::none;
    bool wentOn = false;
    for (int index = 0; index < trace.activities.size(); ++index) {
        const CallRole role = evidence.roleAt(index);
        const bool hasFailed = isFailure(trace.operationOf(trace.activities[index]).error);
        const bool hasRecovered = !hasFailed && role == CallRole::Allocate && evidence.roleAt(failed) == role;
        if (role == CallRole::ReadError || hasRecovered) {
            failed = Activity::none;
        } else if (failed != Activity::none) {
            wentOn |= startsWork(role);
        } else if (hasFailed && role != CallRole::Other && role != CallRole::StartUp) {
            failed = index;
            wentOn = false;
        }
    }
    if (failed == Activity::none || (!wentOn && trace.outcome != Outcome::Completed))
        return std::nullopt;
    const Activity& call = trace.activities[failed];
    const Operation& operation = trace.operationOf(call);
    return Bottleneck{makeFinding(FindingId::ErrorIgnored, {operation.name, errorLabel(operation.error)}), {}, failed};
}

std::optional<Bottleneck> findStartUp(const Evidence& evidence)
{
    const Trace& trace = evidence.trace;
    const Nanoseconds time = evidence.spent[TimeUse::StartUp];
    if (time.count() == 0 || time < trace.length / 2 || trace.isPartial())
        return std::nullopt;
    int longest = 0;
    const auto lengthAt = [&](int index) {
        return evidence.roleAt(index) == CallRole::StartUp ? trace.activities[index].span.length() : 0ns;
    };
    for (int index = 0; index < trace.activities.size(); ++index)
        longest = lengthAt(index) > lengthAt(longest) ? index : longest;
    return makeBottleneck(FindingId::StartUpDominates, time, {argumentOf(Seconds(time) / trace.length)}, longest);
}

// A round is a free, then an allocation, and then work for the GPU.
std::optional<Bottleneck> findAllocationInLoop(const Evidence& evidence)
{
    Tally rounds;
    Nanoseconds cost{};
    bool hasFreed = false;
    int allocation = Activity::none;
    for (int index = 0; index < evidence.trace.activities.size(); ++index) {
        const CallRole role = evidence.roleAt(index);
        hasFreed |= role == CallRole::Free;
        if (hasFreed && role == CallRole::Allocate)
            allocation = index;
        if (hasFreed && (role == CallRole::Allocate || role == CallRole::Free))
            cost += evidence.exposed(evidence.trace.activities[index].span);
        if (allocation != Activity::none && startsWork(role)) {
            rounds.add(std::exchange(allocation, Activity::none), std::exchange(cost, {}));
            hasFreed = false;
        }
    }
    if (rounds.count < fewestAllocationRounds || !evidence.matters(rounds.time))
        return std::nullopt;
    return makeBottleneck(FindingId::AllocationInLoop, rounds.time, {QString::number(rounds.count)}, rounds.example);
}

// Both kinds of gap before a kernel: after a wait that gave the host nothing, and after another launch.
QList<Bottleneck> findGaps(const Evidence& evidence)
{
    const Trace& trace = evidence.trace;
    Tally waits;
    Tally launches;
    Nanoseconds launchedTime{};
    for (int index = 0; index < trace.activities.size(); ++index) {
        const Activity& kernel = trace.activities[index];
        if (evidence.roleAt(kernel.cause) != CallRole::Launch)
            continue;
        const int before = evidence.previousCall[kernel.cause];
        const CallRole role = evidence.roleAt(before);
        if (before == Activity::none
            || trace.activities[kernel.cause].span.start - trace.activities[before].span.end > longestPause)
            continue;
        const Nanoseconds gap = std::clamp(evidence.idleBefore[index] - usualGap, 0ns, longestPause);
        if (role == CallRole::Wait && evidence.roleAt(evidence.previousCall[before]) == CallRole::Launch) {
            waits.add(before, gap);
        } else if ((role == CallRole::Launch || role == CallRole::Memset) && kernel.span.length() < shortKernel) {
            launches.add(index, gap);
            launchedTime += kernel.span.length();
        }
    }
    QList<Bottleneck> found;
    if (waits.count >= fewestWaits && evidence.matters(waits.time))
        found << makeBottleneck(FindingId::NeedlessWaits, waits.time,
            {QString::number(waits.count), trace.operationOf(trace.activities[waits.example]).name}, waits.example);
    if (launches.count >= fewestLaunches && launches.time >= launchedTime / 3 && evidence.matters(launches.time))
        found << makeBottleneck(FindingId::LaunchBound, launches.time,
            {QString::number(launches.count), argumentOf(launchedTime / launches.count),
                argumentOf(launches.time / launches.count + usualGap)},
            launches.example);
    return found;
}

} // namespace

QList<Bottleneck> bottlenecksInCalls(const Evidence& evidence)
{
    QList<Bottleneck> found = findGaps(evidence);
    for (const std::optional<Bottleneck>& each :
        {findIgnoredError(evidence), findStartUp(evidence), findAllocationInLoop(evidence)})
        if (each)
            found << *each;
    return found;
}

} // namespace warpdesk
