#include "core/trace/trace_file.h"

#include "core/base/files.h"
#include "core/base/tr.h"

namespace warpdesk {
namespace {

constexpr const char* recordedTracesFolder = ":/recorded-traces/";
constexpr qint64 mostBytesMoved = qint64{1} << 41; // so that the sum over a whole Trace cannot overflow
constexpr qsizetype mostGpus = 1024;
constexpr qsizetype mostSteps = 1000;

void requireSound(bool isSound, const char* field)
{
    if (!isSound)
        json::rethrowWithin(field, InputError(Tr::tr("The data is damaged.")));
}

Trace withOriginOf(const QString& path, Trace trace)
{
    if (path.startsWith(recordedTracesFolder))
        trace.origin = Origin::Recorded;
    return trace;
}

bool isWithin(qint64 value, qint64 least, qint64 most)
{
    return value >= least && value <= most;
}

bool fitsIn(const Trace& trace, TimeSpan span)
{
    return span.start.count() >= 0 && span.start <= span.end && span.end <= trace.length;
}

bool isSound(const TracedGpu& gpu)
{
    return std::ranges::all_of(std::array{gpu.multiprocessors, gpu.warps, gpu.blocks, gpu.registers, gpu.sharedBytes},
        [](int count) { return isWithin(count, 0, 1 << 24); });
}

bool isSound(const Operation& operation)
{
    return operation.kind != ActivityKind::Kernel
        || (isWithin(operation.block.count(), 1, 1 << 16) && isWithin(operation.registers, 0, 1 << 16)
            && isWithin(operation.sharedBytes, 0, 1 << 24));
}

bool isSound(const LaunchEstimate& estimate)
{
    return estimate.low.count() >= 0 && estimate.low <= estimate.high && estimate.high <= longestTrace;
}

bool isSound(const Trace& trace, const Activity& activity)
{
    if (!fitsIn(trace, activity.span) || !isWithin(activity.operation, 0, trace.operations.size() - 1)
        || !isWithin(activity.lane, 0, trace.lanes.size() - 1) || !isWithin(activity.bytes, 0, mostBytesMoved)
        || !isWithin(activity.cause, Activity::none, trace.activities.size() - 1)
        || !isWithin(activity.detail, 0, mostActivities))
        return false;
    const Operation& operation = trace.operationOf(activity);
    return operation.runsOnGpu() == (trace.lanes[activity.lane].kind != LaneKind::Thread)
        && (operation.kind != ActivityKind::Kernel || activity.grid().count() > 0);
}

} // namespace

QJsonObject traceDocument(const Trace& trace)
{
    return json::document(json::write(trace).toObject(), traceFormat);
}

void requireConsistent(const Trace& trace)
{
    const auto allSound
        = [](const auto& list) { return std::ranges::all_of(list, [](const auto& each) { return isSound(each); }); };
    requireSound(trace.length.count() >= 0 && trace.length <= longestTrace, "seconds");
    requireSound(trace.gpus.size() <= mostGpus && allSound(trace.gpus), "gpus");
    requireSound(trace.operations.size() <= mostOperations && allSound(trace.operations), "operations");
    requireSound(allSound(trace.estimates) && (trace.isEstimated() || trace.estimates.isEmpty()), "estimates");
    requireSound(trace.isEstimated() == trace.card.has_value(), "card");
    requireSound(trace.lanes.size() <= mostLanes && trace.steps.size() <= mostSteps, "lanes");
    for (const Lane& lane : trace.lanes)
        requireSound(lane.kind == LaneKind::Thread || isWithin(lane.gpu, 0, trace.gpus.size() - 1), "lanes");
    Nanoseconds latest{};
    for (const TraceStep& step : trace.steps)
        requireSound(fitsIn(trace, step.span) && std::exchange(latest, step.span.end) <= step.span.start, "stepSpans");
    latest = {};
    for (const Activity& activity : trace.activities)
        requireSound(isSound(trace, activity) && std::exchange(latest, activity.span.start) <= activity.span.start,
            "packedActivities");
}

Trace parseTrace(const QByteArray& text)
{
    auto trace = json::read<Trace>(json::openDocument(text, traceFormat));
    requireConsistent(trace);
    return trace;
}

Trace loadTrace(const QString& path)
{
    const QByteArray text = readFile(path);
    try {
        return withOriginOf(path, parseTrace(text));
    } catch (const InputError& error) {
        throw InputError(Tr::tr("%1 cannot be opened as a Trace. %2").arg(path, error.message()));
    }
}

Trace loadTraceWithoutActivities(const QString& path)
{
    QJsonObject document = json::openDocument(readFile(path), traceFormat);
    document["packedActivities"] = Activities().toJson();
    return withOriginOf(path, json::read<Trace>(document));
}

bool isTraceFile(const QString& path)
{
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly)
        && file.read(largestFileBytes).contains(QByteArray(traceFormat.name) + '"');
}

DocumentStore keptTraces()
{
    return {"traces", traceFormat};
}

QString keepTrace(const Trace& trace)
{
    return keptTraces().keep(json::write(trace).toObject());
}

QString recordedTracePath(const QString& lessonId)
{
    return recordedTracesFolder + lessonId + ".json";
}

bool hasRecordedTrace(const QString& lessonId)
{
    return QFile::exists(recordedTracePath(lessonId));
}

template QJsonValue json::write(const Trace&);
template Trace json::read<Trace>(const QJsonValue&);

} // namespace warpdesk
