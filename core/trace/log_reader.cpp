#include "core/trace/log_reader.h"

#include "core/findings/catalogue.h"
#include "core/trace/log_entries.h"
#include "kernels/tracer/log_format.h"

#include <QDir>

namespace warpdesk {
namespace {

static_assert(tracer::mostActivities == mostActivities);

std::optional<Finding> problemIn(const tracer::Header& header)
{
    const QString detail
        = QString::fromUtf8(header.detail.data(), qstrnlen(header.detail.data(), header.detail.size()));
    switch (header.problem) {
    case tracer::Problem::CuptiMissing:
        return makeFinding(FindingId::CuptiMissing, {}, detail);
    case tracer::Problem::CuptiUnsupported:
        return makeFinding(FindingId::CuptiUnsupported, {}, detail);
    case tracer::Problem::CuptiRefused:
        return makeFinding(
            detail.contains("MULTIPLE_SUBSCRIBERS") ? FindingId::OtherProfiler : FindingId::CuptiRefused, {}, detail);
    case tracer::Problem::OtherProfiler:
        return makeFinding(FindingId::OtherProfiler);
    case tracer::Problem::DiskFull:
        return makeFinding(FindingId::TraceDiskFull, {}, detail);
    case tracer::Problem::None:
        break;
    }
    return header.end == 0 ? std::optional(makeFinding(FindingId::TraceEndMissing)) : std::nullopt;
}

// A bench program's other work is the harness's, and says nothing about the user's code.
Trace onlySteps(const Trace& whole, QList<TraceStep> steps, Nanoseconds origin)
{
    std::ranges::sort(steps, {}, [](const TraceStep& step) { return step.span.start; });
    QList<TimeSpan> spans;
    QList<TraceStep> kept;
    for (const TraceStep& step : std::as_const(steps)) {
        const TimeSpan span{step.span.start - origin, step.span.end - origin};
        const Trace alone = excerptOf(whole, {span});
        if (std::ranges::none_of(alone.activities, [&](auto& each) { return whole.operationOf(each).runsOnGpu(); }))
            continue;
        const Nanoseconds start = kept.isEmpty() ? Nanoseconds() : kept.last().span.end;
        spans << span;
        kept.append({step.series, {start, start + span.length()}});
    }
    Trace trace = excerptOf(whole, spans);
    trace.steps = kept;
    return trace;
}

} // namespace

Trace readTracerLogs(const QString& folder, Nanoseconds start)
{
    Gathered all;
    QList<Finding> findings;
    std::optional<tracer::Header> first;
    Nanoseconds end{};
    qint64 lost = 0;
    int processes = 0;
    for (const QFileInfo& file : QDir(folder).entryInfoList({"*.log"}, QDir::Files, QDir::Name)) {
        QFile log(file.filePath());
        tracer::Header header;
        if (!log.open(QIODevice::ReadOnly) || !readInto(header, log))
            header.problem = tracer::Problem::DiskFull;
        else if (!first)
            first = header;
        gatherEntries(all, ++processes, log);
        if (header.omitted > 0)
            all.builder.omit(static_cast<qint64>(header.omitted), Nanoseconds(header.firstOmitted));
        if (const std::optional<Finding> problem = problemIn(header); problem && !findings.contains(*problem))
            findings << *problem;
        end = std::max(end, Nanoseconds(header.end));
        lost += static_cast<qint64>(header.lost);
    }

    if (first) // the program alone would not have spent this time
        start += Nanoseconds(first->loadEnd - first->loadStart);
    // What the GPU did after the last finished activity is not known, and must not be shown as idle time.
    end = all.unfinished.isEmpty() ? std::max(end, all.builder.lastEnd()) : all.builder.lastEnd();
    Trace trace = all.builder.finish({start, end});
    trace.gpus = all.gpus;
    trace.estimates = all.estimates.estimates();
    trace.cuptiVersion = first ? static_cast<int>(first->cuptiVersion) : 0;
    trace.lostRecords = lost;
    if (const qint64 omitted = all.builder.omitted(); omitted > 0)
        findings << makeFinding(FindingId::TraceFull,
            {QString::number(Seconds(trace.length).count()), QString::number(Seconds(end - start).count()),
                QString::number(omitted)});
    if (lost > 0)
        findings << makeFinding(FindingId::TraceRecordsLost, {QString::number(lost)});
    trace.findings = findings + all.unfinished;
    return all.steps.isEmpty() ? trace : onlySteps(trace, all.steps, start);
}

} // namespace warpdesk
