#include "core/trace/trace_words.h"

#include "core/base/text_table.h"
#include "core/base/tr.h"
#include "core/base/units.h"
#include "core/findings/catalogue.h"
#include "core/run/lesson_text.h"
#include "core/trace/kernel_names.h"
#include "core/trace/launch_shape.h"

#include <set>

namespace warpdesk {
namespace {

constexpr double smallestShareShown = 0.005;
constexpr qsizetype mostTotalsPrinted = 12;
constexpr qsizetype longestNamePrinted = 48;

QString wentOn(TimeUse use)
{
    switch (use) {
    case TimeUse::PageFaults:
        return Tr::tr("%1 went on page faults");
    case TimeUse::StartUp:
        return Tr::tr("%1 went on starting CUDA");
    case TimeUse::PageableCopies:
        return Tr::tr("%1 went on pageable copies");
    case TimeUse::PinnedCopies:
        return Tr::tr("%1 went on pinned copies");
    case TimeUse::OtherMemoryWork:
        return Tr::tr("%1 went on memsets, prefetches and copies on the GPU");
    case TimeUse::Allocation:
        return Tr::tr("%1 went on allocating and freeing memory");
    case TimeUse::Launches:
        return Tr::tr("%1 went on launching kernels");
    case TimeUse::OtherCalls:
        return Tr::tr("%1 went on other CUDA calls");
    case TimeUse::Kernels:
        return Tr::tr("%1 went on kernels");
    case TimeUse::HostCode:
        break;
    }
    return Tr::tr("%1 went on CPU code outside CUDA");
}

QString copyLabel(const Operation& copy)
{
    const bool isUpload = copy.direction == CopyDirection::ToDevice;
    switch (copy.direction) {
    case CopyDirection::WithinDevice:
        return Tr::tr("Copy within the GPU");
    case CopyDirection::BetweenDevices:
        return Tr::tr("Copy between GPUs");
    case CopyDirection::WithinHost:
        return Tr::tr("Copy within the host");
    default:
        break;
    }
    if (copy.hostMemory == HostMemory::Pageable)
        return isUpload ? Tr::tr("Copy to the GPU (pageable)") : Tr::tr("Copy to the host (pageable)");
    if (copy.hostMemory == HostMemory::Pinned)
        return isUpload ? Tr::tr("Copy to the GPU (pinned)") : Tr::tr("Copy to the host (pinned)");
    return isUpload ? Tr::tr("Copy to the GPU") : Tr::tr("Copy to the host");
}

QString callLabel(const Operation& call)
{
    if (call.name == createContextName)
        return Tr::tr("Creating the context");
    if (call.name == loadKernelName)
        return Tr::tr("Loading a kernel");
    if (call.name == compilePtxName)
        return Tr::tr("Compiling PTX");
    return call.error != 0 ? QString("%1 → %2").arg(call.name, errorLabel(call.error)) : call.name;
}

QString formatDimensions(Dimensions extents)
{
    QStringList numbers{QString::number(extents.x), QString::number(extents.y), QString::number(extents.z)};
    while (numbers.size() > 1 && numbers.last() == "1")
        numbers.removeLast();
    return numbers.join("×");
}

QString launchDetails(const Trace& trace, const Activity& launch)
{
    const Operation& kernel = trace.operationOf(launch);
    if (trace.isEstimated() && isLibraryKernel(kernel.symbol)) // the emulator's stand-in has another shape
        return Tr::tr("from a library");
    QString text = Tr::tr("grid %1, block %2").arg(formatDimensions(launch.grid()), formatDimensions(kernel.block));
    if (kernel.registers > 0) // which the emulator cannot know
        text = Tr::tr("%1, %2 registers").arg(text).arg(kernel.registers);
    if (kernel.sharedBytes > 0)
        text = Tr::tr("%1, %2 shared").arg(text, formatValue(kernel.sharedBytes, Unit::Bytes));
    if (const std::optional<Residence> residence = residenceOf(kernel, trace.gpuOf(launch)))
        text = Tr::tr("%1, occupancy up to %2").arg(text, formatValue(residence->occupancy, Unit::Share));
    return text;
}

QString transferDetails(double bytes, Seconds time)
{
    const QString amount = formatValue(bytes, Unit::Bytes);
    return time.count() > 0 ? Tr::tr("%1 at %2").arg(amount, formatValue(bytes / time.count(), Unit::BytesPerSecond))
                            : amount;
}

// An estimate is good for no third digit.
QString timeIn(const Trace& trace, Seconds time)
{
    return formatTime(time, trace.isEstimated() ? 2 : 3);
}

QString formatLikelyRange(Seconds low, Seconds high)
{
    return Tr::tr("%1 to %2").arg(formatTime(low, 2), formatTime(high, 2));
}

QString whyUntimed(const LaunchEstimate& estimate)
{
    return Tr::tr("not estimated: there is no rate for %1").arg(estimate.unknown);
}

QString describeLength(const Trace& trace, const Activity& activity)
{
    const LaunchEstimate* estimate = trace.estimateOf(activity);
    const QString length = timeIn(trace, activity.span.length());
    if (trace.lacksTime(activity))
        return whyUntimed(*estimate);
    if (estimate != nullptr)
        return Tr::tr("an estimated %1 (%2), limited by %3")
            .arg(length, formatLikelyRange(estimate->low, estimate->high), limiterWords(estimate->limiter));
    return trace.isEstimated() ? Tr::tr("an estimated %1").arg(length) : length;
}

// The cells between the count and the details.
QStringList timeCells(const Trace& trace, const ActivityTotal& total)
{
    const Activity& longest = trace.activities[total.longest];
    const LaunchEstimate* estimate = trace.estimateOf(longest);
    const auto timed = static_cast<double>(total.count - total.untimed);
    if (timed == 0)
        return {"–", "–", "–", whyUntimed(*estimate)};
    const QStringList cells{timeIn(trace, total.time), timeIn(trace, total.time / timed)};
    if (!trace.isEstimated())
        return cells + QStringList{formatTime(longest.span.length())};
    if (estimate == nullptr)
        return cells + QStringList{QString(), QString()};
    return cells
        + QStringList{formatLikelyRange(total.low / timed, total.high / timed), limiterWords(estimate->limiter)};
}

QString originLabelOf(const Trace& trace)
{
    if (const std::optional<Card>& card = trace.card)
        return (card->basis == CardBasis::Measured ? Tr::tr("Estimated for %1")
                                                   : Tr::tr("Estimated for %1, from its data sheet"))
            .arg(card->name);
    return trace.origin == Origin::Recorded ? Tr::tr("Recorded on another machine") : Tr::tr("Measured");
}

QString summaryOfTime(const TraceStudy& study)
{
    const Trace& trace = study.trace;
    const QString length = timeIn(trace, trace.length);
    const auto isKernel
        = [&](const ActivityTotal& each) { return study.operationOf(each).kind == ActivityKind::Kernel; };
    const auto shareOf = [&](TimeUse use, Nanoseconds whole) {
        return formatShare(Seconds(study.spent[use]) / std::max(whole, Nanoseconds(1)));
    };
    QString lead = (trace.isPartial() ? Tr::tr("No kernel was timed in the %1 that were recorded")
                                      : Tr::tr("No kernel ran in %1"))
                       .arg(length);
    if (std::ranges::any_of(study.totals, isKernel))
        lead = (trace.isPartial() ? Tr::tr("The GPU computed for %1 of the %2 that were recorded")
                                  : Tr::tr("The GPU computed for %1 of %2"))
                   .arg(shareOf(TimeUse::Kernels, trace.length), length);
    const auto shares = sharesOf(study);
    const auto largestBut = [&shares](TimeUse left) {
        return std::ranges::find_if(shares, [left](const auto& share) { return share.first != left; });
    };
    const auto cost = largestBut(TimeUse::Kernels);
    if (cost == shares.end())
        return Tr::tr("%1.").arg(lead);
    const QString sentence = Tr::tr("%1; %2.").arg(lead, wentOn(cost->first).arg(formatShare(cost->second)));
    // CUDA's start hides what a short program itself does.
    const auto next = largestBut(TimeUse::StartUp);
    if (shares.first().first != TimeUse::StartUp || next == shares.end())
        return sentence;
    const Nanoseconds rest = trace.length - study.spent[TimeUse::StartUp];
    return Tr::tr("%1 Of the other %2, %3.")
        .arg(sentence, timeIn(trace, rest), wentOn(next->first).arg(shareOf(next->first, rest)));
}

} // namespace

QString formatTime(Seconds time, int significantDigits)
{
    return formatValue(time.count(), Unit::Time, significantDigits);
}

QString formatShare(double share)
{
    if (share > 0 && share < 0.0001)
        return "<" + formatValue(0.0001, Unit::Share);
    return formatValue(share, Unit::Share, share < 0.01 ? 1 : share > 0.995 ? 3 : 2);
}

QList<std::pair<TimeUse, double>> sharesOf(const TraceStudy& study)
{
    QList<std::pair<TimeUse, double>> shares;
    for (const TimeUse use : allValues<TimeUse>()) {
        const double share = Seconds(study.spent[use]) / std::max(study.trace.length, Nanoseconds(1));
        if (share >= smallestShareShown || (use == TimeUse::Kernels && share > 0))
            shares.append({use, share});
    }
    std::ranges::stable_sort(shares, std::greater(), &std::pair<TimeUse, double>::second);
    return shares;
}

QString headlineOf(const TraceStudy& study)
{
    const Trace& trace = study.trace;
    if (!trace.isEstimated())
        return summaryOfTime(study);
    if (!study.isIncomplete())
        return Tr::tr("Estimated: %1").arg(summaryOfTime(study));
    if (study.spent[TimeUse::Kernels].count() == 0)
        return Tr::tr("No kernel could be estimated. The rest would take an estimated %1.")
            .arg(timeIn(trace, trace.length));
    return Tr::tr("Estimated, leaving out the kernels that have no estimate: %1").arg(summaryOfTime(study));
}

QString titleOf(const TraceStudy& study)
{
    const std::optional<Lesson>& lesson = study.trace.lesson;
    if (!study.step)
        return study.trace.program;
    const Lesson known = lesson.value_or(Lesson());
    const auto series = std::ranges::find(known.series, study.step->series, &Series::id);
    return series != known.series.end() ? seriesText(textIdOf(known), *series).label : study.step->series;
}

QString describeConditions(const Trace& trace)
{
    QStringList parts{originLabelOf(trace)};
    if (trace.outcome != Outcome::Completed)
        parts << (trace.outcome == Outcome::Cancelled ? Tr::tr("cancelled") : Tr::tr("it failed"));
    parts << trace.program;
    if (trace.size > 0)
        parts << Tr::tr("size %1").arg(formatExactCount(trace.size));
    for (const Lane& lane : trace.lanes)
        if (!trace.card && lane.kind != LaneKind::Thread && !parts.contains(trace.gpus[lane.gpu].name))
            parts << trace.gpus[lane.gpu].name;
    parts.removeAll(QString());
    return parts.join("  ·  ");
}

QString timeUseLabel(TimeUse use)
{
    switch (use) {
    case TimeUse::PageFaults:
        return Tr::tr("Page faults");
    case TimeUse::Kernels:
        return Tr::tr("Kernels");
    case TimeUse::StartUp:
        return Tr::tr("Starting CUDA");
    case TimeUse::PageableCopies:
        return Tr::tr("Pageable copies");
    case TimeUse::PinnedCopies:
        return Tr::tr("Pinned copies");
    case TimeUse::OtherMemoryWork:
        return Tr::tr("Other memory work");
    case TimeUse::Allocation:
        return Tr::tr("Allocation");
    case TimeUse::Launches:
        return Tr::tr("Launches");
    case TimeUse::OtherCalls:
        return Tr::tr("Other calls");
    case TimeUse::HostCode:
        break;
    }
    return Tr::tr("CPU code");
}

QString operationLabel(const Operation& operation)
{
    const bool isUpload = operation.direction == CopyDirection::ToDevice;
    switch (operation.kind) {
    case ActivityKind::Copy:
        return copyLabel(operation);
    case ActivityKind::Memset:
        return Tr::tr("Memset");
    case ActivityKind::Migration:
        if (operation.isPrefetch)
            return isUpload ? Tr::tr("Prefetch to the GPU") : Tr::tr("Prefetch to the host");
        return isUpload ? Tr::tr("Migration to the GPU") : Tr::tr("Migration to the host");
    case ActivityKind::PageFault:
        return Tr::tr("Page faults");
    case ActivityKind::Call:
        return callLabel(operation);
    case ActivityKind::Kernel:
    case ActivityKind::Range:
        break;
    }
    return operation.name.simplified();
}

QStringList laneLabels(const Trace& trace)
{
    std::set<int> processes;
    std::set<int> gpus;
    for (const Lane& lane : trace.lanes) {
        processes.insert(lane.process);
        if (lane.kind != LaneKind::Thread)
            gpus.insert(lane.gpu);
    }
    QStringList labels;
    for (const Lane& lane : trace.lanes) {
        QString label = lane.number == 1 ? Tr::tr("Host") : Tr::tr("Host thread %1").arg(lane.number);
        if (lane.kind == LaneKind::Stream)
            label = Tr::tr("Stream %1").arg(lane.number);
        else if (lane.kind != LaneKind::Thread)
            label = lane.kind == LaneKind::DefaultStream ? Tr::tr("Default stream") : Tr::tr("Managed memory");
        if (gpus.size() > 1 && lane.kind != LaneKind::Thread)
            label = Tr::tr("GPU %1: %2").arg(QString::number(lane.gpu), label);
        labels << (processes.size() > 1 ? Tr::tr("Process %1: %2").arg(QString::number(lane.process), label) : label);
    }
    return labels;
}

QString describeActivity(const Trace& trace, int index)
{
    const Activity& activity = trace.activities[index];
    const Operation& operation = trace.operationOf(activity);
    QStringList lines{operationLabel(operation),
        Tr::tr("%1, from %2").arg(describeLength(trace, activity), formatTime(activity.span.start, 6))};
    if (operation.kind == ActivityKind::Kernel)
        lines << launchDetails(trace, activity);
    if (activity.bytes > 0)
        lines << transferDetails(static_cast<double>(activity.bytes), activity.span.length());
    if (activity.cause != Activity::none)
        lines << Tr::tr("started by %1").arg(trace.operationOf(trace.activities[activity.cause]).name);
    return lines.join('\n');
}

QStringList totalsHeadings(const Trace& trace, bool ofGpuWork)
{
    QStringList headings{Tr::tr("Name"), Tr::tr("Count")};
    if (!trace.isEstimated())
        headings << Tr::tr("Total") << Tr::tr("Average") << Tr::tr("Longest");
    else
        headings << Tr::tr("Estimated total") << Tr::tr("Average");
    if (trace.isEstimated() && ofGpuWork)
        headings << Tr::tr("Likely range") << Tr::tr("Limited by");
    return ofGpuWork ? headings << Tr::tr("Details") : headings;
}

QStringList totalsRow(const TraceStudy& study, const ActivityTotal& total)
{
    const Activity& longest = study.trace.activities[total.longest];
    const Operation& operation = study.operationOf(total);
    QString details = total.bytes > 0 ? transferDetails(total.bytes, total.time) : QString();
    if (operation.kind == ActivityKind::Kernel)
        details = launchDetails(study.trace, longest);
    if (!total.hasOneShape)
        details = Tr::tr("the longest: %1").arg(details);
    if (total.untimed > 0 && total.untimed < total.count)
        details = Tr::tr("%1; launches left out, with no estimate: %2").arg(details).arg(total.untimed);
    return QStringList{operationLabel(operation), QLocale().toString(total.count)} << timeCells(study.trace, total)
                                                                                   << details;
}

QString noBottleneckFound(const Trace& trace)
{
    if (trace.isPartial())
        return Tr::tr("Only part of the program was recorded, and that part shows none of the usual bottlenecks.");
    if (trace.isEstimated())
        return Tr::tr("The estimates show none of the usual bottlenecks. A Trace does not check results.");
    return Tr::tr("None of the usual bottlenecks was found. A Trace does not look inside kernels, or check results.");
}

QString studyAsText(const TraceStudy& study)
{
    QList<QStringList> shares;
    for (const auto& [use, share] : sharesOf(study))
        shares.append({"  " + timeUseLabel(use), timeIn(study.trace, study.spent[use]), formatShare(share)});
    QList<QStringList> totals;
    QList<QStringList> ranges;
    for (const ActivityTotal& total : study.totals) {
        const Operation& operation = study.operationOf(total);
        if (operation.kind == ActivityKind::Call)
            continue;
        QStringList row = totalsRow(study, total);
        if (row.first().size() > longestNamePrinted)
            row.first() = row.first().left(longestNamePrinted - 1) + "…";
        if (!operation.runsOnGpu())
            row.last() = Tr::tr("NVTX range");
        (operation.runsOnGpu() ? totals : ranges) << row;
    }
    QString text = headlineOf(study) + "\n\n" + alignColumns(shares) + '\n';
    if (!totals.isEmpty())
        text += alignColumns(QList<QStringList>{totalsHeadings(study.trace)} + totals.mid(0, mostTotalsPrinted)
            + ranges.mid(0, mostTotalsPrinted / 2));
    if (totals.size() > mostTotalsPrinted)
        text += Tr::tr("--json and the window list the other %1.\n").arg(totals.size() - mostTotalsPrinted);
    QList<Finding> findings;
    for (const Bottleneck& bottleneck : study.bottlenecks)
        findings << bottleneck.finding;
    text += totals.isEmpty() ? "" : "\n";
    if (study.trace.isEstimated() && !findings.isEmpty())
        text += Tr::tr("What to change, by the estimated times:") + '\n';
    return text + (findings.isEmpty() ? noBottleneckFound(study.trace) + '\n' : findingsAsText(findings));
}

QString sideBySideAsText(const QList<TraceStudy>& own, const QList<TraceStudy>& others)
{
    const QList<TraceStudy> studies = own + others;
    QList<QStringList> rows{{QString()}, {Tr::tr("In all")}};
    for (const TraceStudy& study : studies) {
        const QString title = study.step ? study.step->series : study.trace.program;
        rows[0] << (rows[0].size() > own.size() ? Tr::tr("%1 (beside)").arg(title) : title);
        rows[1] << timeIn(study.trace, study.trace.length);
    }
    if (std::ranges::any_of(studies, [](const TraceStudy& study) { return study.trace.isEstimated(); })) {
        rows.insert(1, {Tr::tr("Times")});
        for (const TraceStudy& study : studies) {
            const QString estimated = study.isIncomplete() ? Tr::tr("estimated in part") : Tr::tr("estimated");
            rows[1] << (study.trace.isEstimated() ? estimated : Tr::tr("measured"));
        }
    }
    for (const TimeUse use : allValues<TimeUse>()) {
        if (std::ranges::all_of(studies, [use](const TraceStudy& study) { return study.spent[use].count() == 0; }))
            continue;
        rows << QStringList{timeUseLabel(use)};
        for (const TraceStudy& study : studies)
            rows.last() << (study.spent[use].count() > 0 ? timeIn(study.trace, study.spent[use]) : "–");
    }
    return alignColumns(rows);
}

} // namespace warpdesk
