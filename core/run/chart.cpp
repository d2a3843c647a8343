#include "core/run/chart.h"

#include "core/base/tr.h"
#include "core/run/anonymous_run.h"
#include "core/run/estimated_series.h"
#include "core/run/interpret.h"
#include "core/run/ladder.h"
#include "core/run/lesson_text.h"
#include "core/run/occupancy.h"
#include "core/run/verdict.h"

#include <cmath>
#include <set>

namespace warpdesk {
namespace {

QList<double> sweepPositions(const Run& run)
{
    QList<double> positions;
    for (const qint64 value : run.sweep.variesBlockSize() ? run.sweep.blockSizes : run.sweep.sizes) {
        Point point;
        point.size = value;
        point.blockSize = static_cast<int>(value);
        positions << positionOf(point, run);
    }
    return positions;
}

// What a Run's throughput counts, with its words and the card's peak for it.
struct Throughput {
    Axis axis;
    qint64 Point::*amount;
    std::optional<double> (Gpu::*peak)() const;
    QString peakLabel;
    double (*ofCard)(const Card&); // for estimates
};

// Work that grows faster than its data is counted in operations.
Throughput throughputOf(const Run& run)
{
    if (std::ranges::any_of(run.points, [](const Point& point) { return point.operations > 2 * point.bytesMoved; }))
        return {{Tr::tr("Floating-point operations per second"), Unit::FlopsPerSecond}, &Point::operations,
            &Gpu::peakFp32Flops, Tr::tr("The card's FP32 arithmetic, on paper: %1"),
            [](const Card& card) { return ceilingsOf(card).operationsPerSecond; }};
    if (run.lesson.stepsAreCopies())
        return {{Tr::tr("Bytes copied per second"), Unit::BytesPerSecond}, &Point::bytesMoved,
            &Gpu::peakLinkBytesPerSecond, Tr::tr("The link, each way, on paper: %1"),
            [](const Card& card) { return card.pinnedBytesPerSecond; }};
    return {{Tr::tr("Bytes read and written per second"), Unit::BytesPerSecond}, &Point::bytesMoved,
        &Gpu::peakBytesPerSecond, Tr::tr("The card's memory, on paper: %1"),
        [](const Card& card) { return card.memoryBytesPerSecond; }};
}

void fillThroughput(Chart& chart, const Run& run, const QList<Curve>& times)
{
    const Throughput throughput = throughputOf(run);
    chart.y = throughput.axis;
    for (const Curve& curve : times) {
        QMap<double, double> amountAt;
        for (const Point& point : run.points)
            if (point.series == curve.id)
                amountAt[positionOf(point, run)] = static_cast<double>(point.*throughput.amount);
        chart.curves << rateCurve(curve, [&amountAt](double x) { return amountAt.value(x); });
    }
    if (run.hasEstimates()) {
        const double ceiling = throughput.ofCard(*run.estimatedFor);
        chart.level = {ceiling,
            Tr::tr("The ceiling in the %1's card file: %2")
                .arg(run.estimatedFor->name, formatValue(ceiling, chart.y.unit))};
    }
    if (run.gpu() == nullptr)
        return;
    if (const std::optional<double> peak = (run.gpu()->*throughput.peak)())
        chart.level = {*peak, throughput.peakLabel.arg(formatValue(*peak, chart.y.unit))};
}

void fillSpeedUp(Chart& chart, const QList<Curve>& times, const Curve& baseline)
{
    chart.y = {Tr::tr("Speed-up over %1").arg(baseline.label), Unit::Ratio};
    chart.level = {1, Tr::tr("As fast as %1").arg(baseline.label)};
    for (const Curve& curve : times)
        if (curve.role != Role::Transfer && curve.id != baseline.id)
            chart.curves << speedUpCurve(curve, baseline.points);
}

// The upload, the kernel and the download, or nothing. An estimate's phases share its range.
QList<CurvePoint> phasesOf(const Point& point, const Run& run, bool ofEstimate)
{
    if (ofEstimate ? !point.hasEstimate() : !point.isPlottable())
        return {};
    const std::optional<Phases>& phases = ofEstimate ? point.estimated->phases : point.timing->phases;
    if (!phases)
        return {};
    const double low = ofEstimate ? point.estimated->low / point.estimated->time : 1;
    const double high = ofEstimate ? point.estimated->high / point.estimated->time : 1;
    QList<CurvePoint> parts;
    for (const Seconds part : {phases->upload, phases->compute, phases->download})
        parts.append({positionOf(point, run), part.count(), low * part.count(), high * part.count()});
    return parts;
}

void fillBreakdown(Chart& chart, const Run& run)
{
    chart.kind = Chart::Kind::Shares;
    chart.y = {Tr::tr("Share of the time"), Unit::Time};
    chart.curves = {{"upload", Role::Transfer, Tr::tr("Upload"), {}, 3},
        {"compute", Role::Kernel, Tr::tr("Kernel"), {}, 2}, {"download", Role::Transfer, Tr::tr("Download"), {}, 6}};
    chart.hidden.clear();
    const bool isEstimated = run.hasEstimates();
    const auto hasPhases = [&](const Point& point) { return !phasesOf(point, run, isEstimated).isEmpty(); };
    const auto first = std::ranges::find_if(run.points, hasPhases);
    for (const Point& point : run.points) {
        if (!hasPhases(point) || point.series != first->series)
            continue;
        auto curve = chart.curves.begin();
        for (const CurvePoint& part : phasesOf(point, run, isEstimated)) {
            curve->isEstimated = isEstimated;
            (curve++)->points << part;
        }
    }
    if (first != run.points.end())
        chart.footnote = Tr::tr("Each part is timed on the host and waited for, so “Kernel” includes its launch.");
}

void fillBars(Chart& chart, const QList<Curve>& times, Role role)
{
    chart.kind = Chart::Kind::Bars;
    chart.y = {role == Role::Launch ? Tr::tr("Time per launch") : Tr::tr("Time read"), Unit::Time};
    double latest = 0;
    for (const Curve& curve : times)
        if (curve.role == role && !curve.points.isEmpty())
            latest = std::max(latest, curve.points.last().x);
    for (Curve curve : times) {
        if (const auto point = curve.at(latest); point && curve.role == role) {
            curve.points = {*point};
            chart.curves << curve;
        }
    }
    if (role == Role::Stopwatch && latest > 0)
        chart.level = {latest, Tr::tr("The kernel really takes %1").arg(formatValue(latest, Unit::Time))};
}

// For the first kernel on show, since the others cross close by, and for each way of including the copies.
void markCrossovers(Chart& chart, const Run& run, const QList<Curve>& times, const Curve& baseline)
{
    if (run.origin == Origin::Emulated || run.hasFinding(FindingId::CpuBusy))
        return;
    QStringList absent;
    bool hasKernel = false;
    for (const Curve& curve : times) {
        const bool wanted = curve.role == Role::WithCopies || (curve.role == Role::Kernel && !hasKernel);
        const std::optional<Crossover> crossover = findCrossover(curve, baseline);
        if (!wanted || !chart.shows(curve) || !crossover || curve.id == baseline.id)
            continue;
        hasKernel |= curve.role == Role::Kernel;
        if (crossover->kind == Crossover::Kind::FasterFrom)
            chart.crossovers.append({crossover->x,
                Tr::tr("%1 beats %2 from about %3")
                    .arg(curve.label, baseline.label, describePosition(roundToDigits(crossover->x, 2), run)),
                curve.style});
        else if (crossover->kind == Crossover::Kind::AlwaysFaster)
            absent << Tr::tr("“%1” wins at every size").arg(curve.label);
        else if (crossover->kind == Crossover::Kind::NeverFaster)
            absent << Tr::tr("“%1” loses at every size").arg(curve.label);
        else
            absent << Tr::tr("“%1” wins at some sizes, but not the largest").arg(curve.label);
    }
    if (!absent.isEmpty())
        chart.footnote = Tr::tr("No crossover with %1: %2.").arg(baseline.label, absent.join("; "));
}

QString describeStoppedSeries(const Chart& chart, const Run& run)
{
    QStringList labels;
    for (const Curve& curve : chart.curves)
        if (chart.shows(curve) && std::ranges::any_of(run.points, [&](const Point& point) {
                return point.series == curve.id && point.overBudget && point.size < run.sweep.sizes.last();
            }))
            labels << Tr::tr("“%1”").arg(curve.label);
    return labels.isEmpty() ? QString() : Tr::tr("Too slow to go on to larger sizes: %1.").arg(labels.join(", "));
}

void annotateLines(Chart& chart, const Run& run, const QList<Curve>& times, const Curve& baseline)
{
    if (run.sweep.variesBlockSize()) {
        chart.footnote = Tr::tr("The CPU, the libraries and kernels with a fixed block size ignore this setting, so "
                                "any change in their lines is noise.");
        return;
    }
    markCrossovers(chart, run, times, baseline);
    chart.footnote = (chart.footnote + ' ' + describeStoppedSeries(chart, run)).trimmed();
}

// The Profile's options that are not the defaults, which a project may remember from long ago.
QString describeOptions(const Run& run)
{
    Profile options = run.profile;
    options.hostCompiler.clear(); // MSVC gets a flag even for the default runtime
    const QString flags = joinForShell(optionFlags(options), Shell::Posix);
    const bool mayNameUser = flags.contains('/') || flags.contains('\\');
    return mayNameUser ? anonymiserFor(run)(flags) : flags;
}

QString describeConditions(const Run& run)
{
    QStringList facts;
    if (run.sweep.variesBlockSize())
        facts << describeSize(run.sweep.sizes.value(0), run.lesson);
    if (run.gpu() != nullptr)
        facts << run.gpu()->name;
    facts << run.machine.cpu.name;
    if (!run.host.isEmpty()) // not by its name, since a plot is handed in
        facts << (run.machine.host.isWsl() ? Tr::tr("in WSL") : Tr::tr("on another machine"));
    facts << (run.profile.isBuiltIn() && !run.profile.isEmulated() ? Tr::tr("Built-in")
                                                                   : buildTypeLabel(run.profile.type));
    if (const QString flags = describeOptions(run); !flags.isEmpty())
        facts << flags;
    if (run.lesson.caches == CachePolicy::Cold)
        facts << (run.gpu() != nullptr ? Tr::tr("cold caches on both sides") : Tr::tr("cold caches"));
    else if (run.lesson.caches == CachePolicy::Warm)
        facts << Tr::tr("warm caches");
    return facts.join("  ·  ");
}

// Labels the curves of an emulated Run, and returns the warnings that go with them.
QStringList markEmulated(Chart& chart, const Run& run)
{
    const bool showsEstimates = chart.curves.isEmpty() ? run.hasEstimates() : chart.hasEstimates();
    bool showsEmulated = !showsEstimates;
    const auto estimated = [&run](const QString& label) { // briefly, since a legend says it many times
        return Tr::tr("%1 (estimated, %2)").arg(label, QString(run.estimatedFor->name).remove("NVIDIA "));
    };
    for (Curve& curve : chart.curves) {
        if (curve.isEstimated) {
            curve.label = estimated(curve.label);
        } else if (run.emulates(curve.role)) {
            curve.label = Tr::tr("%1 (emulated)").arg(curve.label);
            showsEmulated = true;
        }
    }
    QStringList warnings;
    if (showsEstimates)
        warnings << Tr::tr("The GPU's times are estimated for the %1, not measured").arg(run.estimatedFor->name);
    if (showsEstimates && run.estimatedFor->basis == CardBasis::DataSheet)
        warnings << Tr::tr("That card's numbers rest on its data sheet");
    if (showsEstimates && !chart.table.isEmpty())
        chart.table[0][0] = estimated(chart.table[0][0]);
    if (showsEmulated)
        warnings << Tr::tr("Emulated on the CPU: these are not a GPU's times");
    return warnings;
}

QList<QStringList> barsTable(const Chart& chart)
{
    QList<QStringList> rows{chart.hasEstimates()
            ? QStringList{chart.y.label, Tr::tr("Estimated"), Tr::tr("Low end"), Tr::tr("High end")}
            : QStringList{chart.y.label, Tr::tr("Median"), Tr::tr("Lower quartile"), Tr::tr("Upper quartile")}};
    for (const Curve& curve : chart.curves) {
        const auto cell = [&](double value) { return formatValue(value, chart.y.unit, curve.isEstimated ? 2 : 4); };
        rows.append({curve.label, cell(curve.points[0].value), cell(curve.points[0].low), cell(curve.points[0].high)});
    }
    return rows;
}

} // namespace

Axis sweepAxis(const Run& run)
{
    if (run.sweep.variesBlockSize())
        return {Tr::tr("Threads per block"), Unit::Count};
    if (!run.lesson.dimensions.isEmpty())
        return {run.lesson.axis.isEmpty() ? Tr::tr("Number of the shape") : run.lesson.axis, Unit::Count};
    if (run.lesson.sizeUnit == SizeUnit::Microseconds)
        return {Tr::tr("Kernel duration"), Unit::Time};
    if (run.lesson.sizeUnit == SizeUnit::MatrixSide)
        return {Tr::tr("Side of the matrix"), Unit::Count};
    if (run.lesson.sizeUnit == SizeUnit::PictureSide)
        return {Tr::tr("Side of the picture"), Unit::Count};
    if (run.lesson.sizeUnit == SizeUnit::ElapsedSeconds)
        return {Tr::tr("Seconds under load"), Unit::Count};
    if (run.lesson.sizeUnit == SizeUnit::Bytes)
        return {Tr::tr("Size of the copy"), Unit::Bytes};
    return {Tr::tr("Elements"), Unit::Count};
}

void fillProvenance(Chart& chart, const Run& run)
{
    chart.subtitle = describeConditions(run);
    QStringList warnings;
    if (run.origin == Origin::Recorded) {
        warnings << Tr::tr("Recorded on another machine");
        for (Curve& curve : chart.curves)
            curve.label = Tr::tr("%1 (recorded)").arg(curve.label);
        if (!chart.table.isEmpty())
            chart.table[0][0] = Tr::tr("%1 (recorded)").arg(chart.table[0][0]);
    }
    if (run.origin == Origin::Emulated)
        warnings << markEmulated(chart, run);
    if (run.program.deviceDebug)
        warnings << Tr::tr("Debug build (-G): the kernels are not optimised");
    if (run.hasFinding(FindingId::CodeHalvesFp32))
        warnings << Tr::tr("Built for sm_80: float arithmetic may run at half this card's speed");
    if (verdictOf(run) == RunVerdict::Wrong)
        warnings << Tr::tr("The code is wrong");
    else if (run.outcome == Outcome::Failed || run.outcome == Outcome::Cancelled)
        warnings << (run.outcome == Outcome::Failed ? Tr::tr("Incomplete: the run failed")
                                                    : Tr::tr("Incomplete: cancelled"));
    if (hasFinding(run.findings, FindingTag::MemoryShort))
        warnings << Tr::tr("Some sizes did not fit in memory");
    if (run.hasFinding(FindingId::CpuBusy))
        warnings << Tr::tr("The CPU was busy with other programs");
    chart.warning = warnings.join("  ·  ");
}

QList<View> viewsOf(const Lesson& lesson)
{
    QList<View> views;
    if (lesson.has(Role::Stopwatch))
        views << View::Stopwatches;
    if (lesson.has(Role::Launch))
        views << View::Launches;
    views << View::Time;
    if (lesson.sizeUnit != SizeUnit::Microseconds)
        views << View::Throughput;
    if (lesson.sizeUnit == SizeUnit::Elements || isSide(lesson.sizeUnit))
        views << View::SpeedUp;
    if (lesson.has(Role::WithCopies) && lesson.has(Role::Kernel))
        views << View::Breakdown;
    if (lesson.has(Role::Peer) || std::ranges::count(lesson.series, Role::Kernel, &Series::role) > 1)
        views << View::Ladder;
    if (lesson.surveysGpu && !lesson.lacksOperations)
        views << View::Roofline;
    if (lesson.surveysGpu && !std::ranges::all_of(occupancySteps(lesson), &Series::lacksOccupancy))
        views << View::Occupancy;
    return views;
}

QString viewLabel(View view)
{
    switch (view) {
    case View::Time:
        return Tr::tr("Time");
    case View::Throughput:
        return Tr::tr("Throughput");
    case View::SpeedUp:
        return Tr::tr("Speed-up");
    case View::Breakdown:
        return Tr::tr("Where time goes");
    case View::Stopwatches:
        return Tr::tr("Side by side");
    case View::Launches:
        return Tr::tr("Launch overhead");
    case View::Ladder:
        return Tr::tr("Ladder");
    case View::Roofline:
        return Tr::tr("Roofline");
    case View::Occupancy:
        return Tr::tr("Occupancy");
    }
    return {};
}

QStringList hiddenAtFirst(const Lesson& lesson)
{
    QStringList hidden;
    for (const Series& series : lesson.series)
        if (!series.shownAtFirst)
            hidden << series.id;
    return hidden;
}

Chart makeChart(const Run& run, const ChartOptions& options)
{
    const QList<Curve> times = shownCurves(run);
    const auto chosen = std::ranges::find(times, options.baseline, &Curve::id);
    const Curve baseline = options.view == View::SpeedUp && chosen != times.end() ? *chosen : fastestCpu(times);

    Chart chart;
    chart.x = sweepAxis(run);
    chart.positions = sweepPositions(run);
    chart.hidden = options.hidden;
    switch (options.view) {
    case View::Time:
        chart.y = {Tr::tr("Time (median and quartiles)"), Unit::Time};
        chart.curves = times;
        chart.curves.removeIf([](const Curve& curve) { return curve.role == Role::Launch; });
        break;
    case View::Throughput:
        fillThroughput(chart, run, times);
        break;
    case View::SpeedUp:
        if (run.origin != Origin::Emulated)
            fillSpeedUp(chart, times, baseline);
        break;
    case View::Breakdown:
        fillBreakdown(chart, run);
        break;
    case View::Stopwatches:
        fillBars(chart, times, Role::Stopwatch);
        break;
    case View::Launches:
        fillBars(chart, times, Role::Launch);
        break;
    case View::Ladder:
        fillLadder(chart, run);
        break;
    case View::Roofline:
        fillRoofline(chart, run);
        break;
    case View::Occupancy:
        fillOccupancy(chart, run, options.step);
        break;
    }
    chart.curves.removeIf([](const Curve& curve) { return curve.points.isEmpty(); });
    if (chart.kind == Chart::Kind::Lines)
        annotateLines(chart, run, times, baseline);
    if (options.view == View::Time && chart.hasEstimates())
        chart.y.label = Tr::tr("Time");
    if (!chart.curves.isEmpty() && chart.kind != Chart::Kind::Shares)
        chart.footnote = (chart.footnote + ' ' + describeUnestimated(run)).trimmed();
    chart.sentence = interpret(run, options.view, chart);
    chart.title = Tr::tr("%1: %2").arg(lessonTitle(run.lesson), viewLabel(options.view));
    fillProvenance(chart, run);
    return chart;
}

Chart withRevealed(Chart chart, int count)
{
    for (const Curve& curve : std::as_const(chart.curves))
        if (chart.shows(curve) && count-- <= 0)
            chart.withheld << curve.id;
    return chart;
}

QString formatPosition(double x, const Axis& axis)
{
    return axis.unit == Unit::Count ? formatExactCount(std::llround(x)) : formatValue(x, axis.unit, 6);
}

QList<QStringList> chartTable(const Chart& chart)
{
    if (!chart.table.isEmpty())
        return chart.table;
    if (chart.kind == Chart::Kind::Bars)
        return barsTable(chart);
    const auto cell = [&chart](const Curve& curve, const CurvePoint& point) {
        return curve.isEstimated ? formatEstimate(point, chart.y.unit) : formatValue(point.value, chart.y.unit, 4);
    };
    QList<QStringList> rows{{chart.x.label}};
    std::set<double> positions;
    for (const Curve& curve : chart.curves) {
        rows.first() << curve.label;
        for (const CurvePoint& point : curve.points)
            positions.insert(point.x);
    }
    for (const double x : positions) {
        QStringList row{formatPosition(x, chart.x)};
        for (const Curve& curve : chart.curves) {
            const std::optional<CurvePoint> point = curve.at(x);
            row << (point ? cell(curve, *point) : "–");
        }
        rows << row;
    }
    return rows;
}

} // namespace warpdesk
