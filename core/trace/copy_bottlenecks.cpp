// The bottlenecks in how a program moves its data.

#include "core/trace/evidence.h"

#include <map>
#include <set>

namespace warpdesk {
namespace {

constexpr qint64 smallCopyBytes = 64 << 10; // below this, a copy's time is mostly the call's
constexpr qint64 manyCopies = 50;
constexpr qint64 fewestRoundTrips = 3;
constexpr qint64 fewestRepeats = 20;

// The time that a copy held the program up, with the call that made it, once earlier work was out of its way.
Nanoseconds costOfCopy(const Evidence& evidence, int index)
{
    const Activity& copy = evidence.trace.activities[index];
    if (copy.cause == Activity::none || evidence.trace.operationOf(copy).isInGraph)
        return evidence.exposed(copy.span);
    const TimeSpan call = evidence.trace.activities[copy.cause].span;
    const Nanoseconds start = std::max(call.start, copy.span.start - evidence.idleBefore[index]);
    return evidence.exposed({std::min(start, copy.span.start), std::max(call.end, copy.span.end)});
}

// Frameworks make a plain copy as an asynchronous one and a wait.
std::vector<bool> callsBeforeWaits(const Evidence& evidence)
{
    std::vector<bool> isBeforeWait(evidence.previousCall.size());
    for (int index = 0; const int previous : evidence.previousCall)
        if (evidence.roleAt(index++) == CallRole::Wait && previous != Activity::none)
            isBeforeWait[previous] = true;
    return isBeforeWait;
}

QList<Bottleneck> findSlowCopies(const Evidence& evidence)
{
    const Trace& trace = evidence.trace;
    const std::vector<bool> isBeforeWait = callsBeforeWaits(evidence);
    Tally small;
    Tally pageable;
    Tally blocking;
    for (int index = 0; index < trace.activities.size(); ++index) {
        const Activity& copy = trace.activities[index];
        const Operation& operation = trace.operationOf(copy);
        if (!operation.crossesLink() || operation.isInGraph)
            continue;
        const bool isMeantToOverlap = evidence.roleAt(copy.cause) == CallRole::AsyncCopy && !isBeforeWait[copy.cause];
        if (copy.bytes < smallCopyBytes)
            small.add(index, costOfCopy(evidence, index), copy.bytes);
        else if (operation.hostMemory == HostMemory::Pageable)
            (isMeantToOverlap ? blocking : pageable).add(index, costOfCopy(evidence, index), copy.bytes);
    }

    QList<Bottleneck> found;
    const auto argumentsOf = [](const Tally& copies) {
        return QStringList{QString::number(copies.count), argumentOf(copies.bytes), argumentOf(copies.time)};
    };
    if (small.count >= manyCopies && evidence.matters(small.time))
        found << makeBottleneck(FindingId::ManySmallCopies, small.time,
            {QString::number(small.count), argumentOf(std::round(small.bytes / static_cast<double>(small.count)))},
            small.example);
    for (const auto& [id, copies] :
        {std::pair(FindingId::PageableCopies, pageable), std::pair(FindingId::AsyncCopiesBlock, blocking)}) {
        const Nanoseconds saving = copies.time - evidence.pinnedTime(copies.bytes, copies.time);
        if (evidence.matters(saving))
            found << makeBottleneck(id, saving, argumentsOf(copies), copies.example);
    }
    return found;
}

// Copies that overlap other work are left out, since a pipeline rightly uses its few buffers again and again.
std::optional<Bottleneck> findRepeatedCopies(const Evidence& evidence)
{
    const Trace& trace = evidence.trace;
    std::set<std::pair<int, qint64>> moved;
    Tally uploads;
    Tally downloads;
    double allBytes = 0;
    for (int index = 0; index < trace.activities.size(); ++index) {
        const Activity& copy = trace.activities[index];
        const Operation& operation = trace.operationOf(copy);
        if (!operation.crossesLink())
            continue;
        allBytes += static_cast<double>(copy.bytes);
        if (copy.detail != 0 && copy.bytes >= smallCopyBytes && !moved.emplace(copy.detail, copy.bytes).second
            && evidence.isAlone[index])
            (operation.direction == CopyDirection::ToDevice ? uploads : downloads)
                .add(index, costOfCopy(evidence, index), copy.bytes);
    }
    const qint64 trips = std::min(uploads.count, downloads.count);
    const double bytes = uploads.bytes + downloads.bytes;
    const Nanoseconds saving = uploads.time + downloads.time;
    if (bytes < allBytes / 2 || !evidence.matters(saving))
        return std::nullopt;
    if (trips >= fewestRoundTrips)
        return makeBottleneck(
            FindingId::RoundTrips, saving, {QString::number(trips), argumentOf(bytes)}, uploads.example);
    const Tally& repeats = uploads.count > downloads.count ? uploads : downloads;
    if (repeats.count < fewestRepeats)
        return std::nullopt;
    return makeBottleneck(FindingId::RepeatedCopies, repeats.time,
        {QString::number(repeats.count), argumentOf(repeats.bytes)}, repeats.example);
}

std::optional<Bottleneck> findPageFaults(const Evidence& evidence)
{
    const Trace& trace = evidence.trace;
    Tally moves;
    for (int index = 0; index < trace.activities.size(); ++index) {
        const Activity& activity = trace.activities[index];
        const Operation& operation = trace.operationOf(activity);
        if (operation.kind == ActivityKind::Migration && !operation.isPrefetch)
            moves.add(index, {}, activity.bytes);
    }
    const Nanoseconds time = evidence.spent[TimeUse::PageFaults];
    const Nanoseconds saving = time - evidence.pinnedTime(moves.bytes, time);
    if (moves.count == 0 || !evidence.matters(saving))
        return std::nullopt;
    return makeBottleneck(FindingId::PageFaults, saving,
        {QString::number(moves.count), argumentOf(moves.bytes), argumentOf(time)}, moves.example);
}

// The share of its engine that an activity fills: a kernel's share of the multiprocessors, and for a copy all of it.
double shareOfEngine(const Trace& trace, const Activity& work)
{
    const double multiprocessors = std::max(trace.gpuOf(work).multiprocessors, 1);
    const bool isKernel = trace.operationOf(work).kind == ActivityKind::Kernel;
    return isKernel ? std::min(1.0, static_cast<double>(work.grid().count()) / multiprocessors) : 1.0;
}

// The work of one GPU, from its first activity in a stream that the program made to its last.
struct StreamUse {
    std::optional<TimeSpan> window;
    std::set<int> madeStreams;
    int example = 0;
    Nanoseconds kernelTime{};
    CoveredTime copying;
    CoveredTime busy;
    std::map<int, Nanoseconds> ofStream;
    std::map<CopyDirection, Seconds> ofEngine; // each way of copying has its own, and kernels share the rest

    // How long the work would take if the streams overlapped as far as the GPU allows.
    [[nodiscard]] Nanoseconds shortest() const
    {
        Nanoseconds longest{};
        for (const auto& [lane, time] : ofStream)
            longest = std::max(longest, time);
        for (const auto& [direction, time] : ofEngine)
            longest = std::max(longest, std::chrono::round<Nanoseconds>(time));
        return longest;
    }
};

QList<Bottleneck> findSerialStreams(const Evidence& evidence)
{
    const Trace& trace = evidence.trace;
    const auto isStreamWork = [&](const Activity& work) {
        const Operation& operation = trace.operationOf(work);
        return !operation.isInGraph && (operation.kind == ActivityKind::Kernel || operation.kind == ActivityKind::Copy);
    };
    std::map<int, StreamUse> gpus;
    for (int index = 0; index < trace.activities.size(); ++index) {
        const Activity& work = trace.activities[index];
        if (!isStreamWork(work) || trace.lanes[work.lane].kind != LaneKind::Stream)
            continue;
        StreamUse& use = gpus[trace.lanes[work.lane].gpu];
        use.window = {use.window.value_or(work.span).start, work.span.end};
        if (use.madeStreams.insert(work.lane).second && use.madeStreams.size() == 2)
            use.example = index;
    }
    for (const Activity& work : trace.activities) {
        const auto gpu = isStreamWork(work) ? gpus.find(trace.lanes[work.lane].gpu) : gpus.end();
        if (gpu == gpus.end() || work.span.start < gpu->second.window->start || work.span.end > gpu->second.window->end)
            continue;
        const Operation& operation = trace.operationOf(work);
        StreamUse& use = gpu->second;
        if (operation.kind == ActivityKind::Kernel)
            use.kernelTime += work.span.length();
        else
            use.copying.add(work.span);
        use.busy.add(work.span);
        use.ofStream[work.lane] += work.span.length();
        use.ofEngine[operation.crossesLink() ? operation.direction : CopyDirection::None]
            += work.span.length() * shareOfEngine(trace, work);
    }

    constexpr double slightOverlap = 0.05;
    QList<Bottleneck> found;
    for (const auto& [gpu, use] : gpus) {
        const Nanoseconds saving = use.busy.total() - use.shortest();
        const Nanoseconds kernelOverlap = use.kernelTime + use.copying.total() - use.busy.total();
        if (use.madeStreams.size() >= 2 && kernelOverlap < slightOverlap * std::min(use.kernelTime, saving)
            && evidence.matters(saving))
            found << makeBottleneck(
                FindingId::StreamsNeverOverlap, saving, {QString::number(use.ofStream.size())}, use.example);
    }
    return found;
}

} // namespace

QList<Bottleneck> bottlenecksInCopies(const Evidence& evidence)
{
    const QList<Bottleneck> serialStreams = findSerialStreams(evidence);
    QList<Bottleneck> found = findSlowCopies(evidence) + serialStreams;
    // A program with several streams means to overlap its repeated copies, and is told why it does not.
    if (const auto repeats = serialStreams.isEmpty() ? findRepeatedCopies(evidence) : std::nullopt)
        found << *repeats;
    if (const std::optional<Bottleneck> faults = findPageFaults(evidence))
        found << *faults;
    return found;
}

} // namespace warpdesk
