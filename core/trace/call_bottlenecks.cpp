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
constexpr qsizetype mostErrorsNamed = 4;
constexpr qint64 fewestWaits = 10;
constexpr qint64 fewestLaunches = 100;

bool startsWork(CallRole role)
{
    using enum CallRole;
    return role == Launch || role == GraphLaunch || role == Copy || role == AsyncCopy || role == Memset;
}

// Returns the failed calls that the program never asked CUDA about. A program that checks what a call returns leaves no
// sign of that, so these count only if it went on with its work, or ended as if all were well.
QList<int> ignoredFailures(const Evidence& evidence)
{
    const Trace& trace = evidence.trace;
    QList<int> failed;
    bool wentOn = false;
    for (int index = 0; index < trace.activities.size(); ++index) {
        const CallRole role = evidence.roleAt(index);
        const bool hasFailed = isFailure(trace.operationOf(trace.activities[index]).error);
        if (role == CallRole::ReadError)
            failed.clear();
        while (!hasFailed && role == CallRole::Allocate && !failed.isEmpty() && evidence.roleAt(failed.last()) == role)
            failed.removeLast(); // it asked for less
        wentOn = !failed.isEmpty() && (wentOn || startsWork(role));
        if (hasFailed && role != CallRole::Other && role != CallRole::StartUp && role != CallRole::ReadError)
            failed << index;
    }
    return wentOn || trace.outcome == Outcome::Completed ? failed : QList<int>();
}

QList<Bottleneck> findIgnoredErrors(const Evidence& evidence)
{
    const Trace& trace = evidence.trace;
    QList<int> firsts; // of each call with each error
    QHash<int, qint64> counts;
    for (const int index : ignoredFailures(evidence)) {
        if (counts[trace.activities[index].operation]++ == 0)
            firsts << index;
        if (isKernelFault(trace.operationOf(trace.activities[index]).error)) // every later call fails too
            break;
    }
    QList<Bottleneck> found;
    for (const int index : firsts.mid(0, mostErrorsNamed)) {
        const Operation& call = trace.operationOf(trace.activities[index]);
        const bool isRefusedLaunch = evidence.roleAt(index) == CallRole::Launch && isBadLaunchShape(call.error);
        const QStringList arguments{
            call.name, errorLabel(call.error), QString::number(counts[trace.activities[index].operation])};
        found.append({makeFinding(isRefusedLaunch ? FindingId::LaunchErrorIgnored : FindingId::ErrorIgnored, arguments),
            {}, index});
    }
    return found;
}

// Each GPU needs one context, so only the time of any further ones could be saved.
std::optional<Bottleneck> findStartUp(const Evidence& evidence)
{
    const Trace& trace = evidence.trace;
    const Nanoseconds time = evidence.spent[TimeUse::StartUp];
    if (time.count() == 0 || time < trace.length / 2 || trace.isPartial())
        return std::nullopt;
    Tally starts;
    for (int index = 0; index < trace.activities.size(); ++index)
        if (const Activity& call = trace.activities[index];
            evidence.roleAt(index) == CallRole::StartUp && trace.operationOf(call).name == createContextName)
            starts.add(index, {});
    const qint64 needed = std::max<qint64>(std::min<qint64>(starts.count, trace.gpus.size()), 1);
    return makeBottleneck(FindingId::StartUpDominates, time - time * needed / std::max(starts.count, needed),
        {argumentOf(time), argumentOf(Seconds(time) / trace.length)}, starts.example);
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

// Tells whether managed memory came back to the host with kernels still to come. The driver soon stops moving a page
// that both sides use, so a few such moves stand for many reads.
bool hostReadsBetweenKernels(const Trace& trace)
{
    bool hasMoved = false;
    int reads = 0;
    for (const Activity& activity : trace.activities) {
        const Operation& operation = trace.operationOf(activity);
        hasMoved |= operation.kind == ActivityKind::Migration && operation.direction == CopyDirection::ToHost;
        reads += operation.kind == ActivityKind::Kernel && std::exchange(hasMoved, false) ? 1 : 0;
    }
    return reads >= 2;
}

// Both kinds of gap before a kernel: after a wait that gave the host nothing, and after another launch.
QList<Bottleneck> findGaps(const Evidence& evidence)
{
    const Trace& trace = evidence.trace;
    Tally waits;
    Tally launches;
    Nanoseconds launchedTime{};
    for (int index = 0; index < trace.activities.size(); ++index) {
        const Activity& work = trace.activities[index];
        if (evidence.roleAt(work.cause) != CallRole::Launch)
            continue;
        const int before = evidence.previousCall[work.cause];
        const CallRole role = evidence.roleAt(before);
        if (before == Activity::none
            || trace.activities[work.cause].span.start - trace.activities[before].span.end > longestPause)
            continue;
        const Nanoseconds gap = std::clamp(evidence.idleBefore[index] - usualGap, 0ns, longestPause);
        if (role == CallRole::Wait && evidence.roleAt(evidence.previousCall[before]) == CallRole::Launch) {
            waits.add(before, gap);
        } else if ((role == CallRole::Launch || role == CallRole::Memset) && work.span.length() < shortKernel) {
            launches.add(index, gap);
            launchedTime += work.span.length();
        }
    }
    QList<Bottleneck> found;
    if (waits.count >= fewestWaits && evidence.matters(waits.time) && !hostReadsBetweenKernels(trace))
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
    QList<Bottleneck> found = findIgnoredErrors(evidence) + findGaps(evidence);
    for (const std::optional<Bottleneck>& each : {findStartUp(evidence), findAllocationInLoop(evidence)})
        if (each)
            found << *each;
    return found;
}

} // namespace warpdesk
