#include "core/run/occupancy.h"

#include "core/base/tr.h"

namespace warpdesk {
namespace {

constexpr int timeStyle = 4;

struct LimitLook {
    QString label;
    int style = 0;
};

LimitLook lookOf(OccupancyLimit limit)
{
    switch (limit) {
    case OccupancyLimit::Threads:
        return {Tr::tr("thread slots"), 2};
    case OccupancyLimit::Blocks:
        return {Tr::tr("block slots"), 0};
    case OccupancyLimit::Registers:
        return {Tr::tr("registers"), 1};
    case OccupancyLimit::SharedMemory:
        return {Tr::tr("shared memory"), 3};
    }
    return {};
}

// By block size, at the largest size that it reached.
Curve timesOf(const Occupancy& kernel, const Run& run)
{
    QList<Point> points = run.points;
    points.removeIf([&](const Point& point) { return point.series != kernel.series || !point.isPlottable(); });
    if (points.isEmpty())
        return {};
    const qint64 size = std::ranges::max(points, {}, &Point::size).size;
    Curve times{"time", Role::Kernel, Tr::tr("Time at %1").arg(describeSize(size, run.lesson)), {}, timeStyle};
    for (const Point& point : std::as_const(points)) {
        const auto blockSize
            = static_cast<double>(kernel.fixedBlockSize != 0 ? kernel.fixedBlockSize : point.blockSize);
        if (point.size == size && !times.at(blockSize))
            times.points.append({blockSize, point.timing->median.count(), point.timing->lowerQuartile.count(),
                point.timing->upperQuartile.count()});
    }
    return times;
}

QString interpretOccupancy(const Occupancy& kernel, const QString& label, const Curve& times, int threadSlots)
{
    if (times.points.isEmpty())
        return {};
    const auto [fastest, slowest] = std::ranges::minmax(times.points, {}, &CurvePoint::value);
    const Residency* held = kernel.residencyAt(static_cast<int>(fastest.x));
    if (held == nullptr)
        return {};
    QString opening = Tr::tr("“%1” was run with %2 threads per block.");
    if (kernel.fixedBlockSize != 0)
        opening = Tr::tr("“%1” always has %2 threads per block.");
    else if (times.points.size() > 1 && (slowest.value < 1.01 * fastest.value || isWithinNoise(fastest, slowest)))
        opening = Tr::tr("The block size hardly changes the time of “%1”. Take %2 threads per block.");
    else if (times.points.size() > 1)
        opening = Tr::tr("“%1” is fastest with %2 threads per block.");
    return opening.arg(label, QString::number(fastest.x)) + ' '
        + Tr::tr("With %1 registers a thread and %2 of shared memory a block, its occupancy is %3, limited by %4.")
              .arg(QString::number(kernel.registers), formatValue(static_cast<double>(held->sharedBytes), Unit::Bytes),
                  formatValue(held->shareOf(threadSlots), Unit::Share), lookOf(held->limit).label);
}

} // namespace

int threadSlotsOf(const Run& run)
{
    const Gpu* gpu = run.gpu();
    return gpu != nullptr ? gpu->attributes[GpuAttributes::Id::MaxThreadsPerMultiprocessor].value_or(0) : 0;
}

QList<Series> occupancySteps(const Lesson& lesson)
{
    QList<Series> steps;
    for (const Series& series : lesson.series) {
        const bool repeatsFile = series.line == 0 && !series.sourceFile.isEmpty()
            && std::ranges::count(steps, series.sourceFile, &Series::sourceFile) > 0;
        if (series.role == Role::Kernel && !repeatsFile)
            steps << series;
    }
    return steps;
}

QString howToGetOccupancy(const Series& step)
{
    return Tr::tr(
        "“%1” has no occupancy, since the harness cannot see which kernel it launches. Name that kernel, as in "
        "comparison.kernel(…).occupancyOf(myKernel).")
        .arg(step.id);
}

QString sizeForBlockSweep(const Run& run)
{
    return formatSizes({run.sweep.sizes.value(run.sweep.sizes.size() * 3 / 4)}, run.lesson);
}

void fillOccupancy(Chart& chart, const Run& run, const QString& step)
{
    chart.kind = Chart::Kind::Occupancy;
    chart.hidden.clear();
    const int threadSlots = threadSlotsOf(run);
    const auto occupancyOf
        = [&run](const Series& series) { return std::ranges::find(run.occupancy, series.id, &Occupancy::series); };
    const auto chosen = std::ranges::find_if(run.lesson.series, [&](const Series& series) {
        return step.isEmpty() ? occupancyOf(series) != run.occupancy.end() : series.id == step;
    });
    if (chosen == run.lesson.series.end())
        return;
    if (chosen->lacksOccupancy)
        chart.sentence = howToGetOccupancy(*chosen);
    if (occupancyOf(*chosen) == run.occupancy.end() || threadSlots <= 0)
        return;
    const Occupancy& kernel = *occupancyOf(*chosen);
    const Curve times = timesOf(kernel, run);

    chart.x = {Tr::tr("Threads per block"), Unit::Count};
    chart.y = {Tr::tr("Occupancy"), Unit::Share};
    chart.table = {{chart.x.label, Tr::tr("Blocks held"), chart.y.label, Tr::tr("Limited by"), Tr::tr("Time")}};
    const QList<OccupancyLimit> limits = allValues<OccupancyLimit>();
    for (const OccupancyLimit limit : limits)
        chart.curves.append(
            {nameOf(limit), Role::Kernel, Tr::tr("Limited by %1").arg(lookOf(limit).label), {}, lookOf(limit).style});
    for (const Residency& held : kernel.curve) {
        const double share = held.shareOf(threadSlots);
        chart.outline.append({static_cast<double>(held.blockSize), share, share, share});
        chart.curves[limits.indexOf(held.limit)].points << chart.outline.last();
        const std::optional<CurvePoint> time = times.at(held.blockSize);
        chart.table.append(
            {QString::number(held.blockSize), QString::number(held.blocks), formatValue(share, Unit::Share),
                lookOf(held.limit).label, time ? formatValue(time->value, Unit::Time, 4) : "–"});
    }
    if (!times.points.isEmpty()) {
        chart.curves << times;
        chart.beside = {Tr::tr("Time"), Unit::Time};
    }
    const QList<Curve> all = timeCurves(run);
    const auto own = std::ranges::find(all, kernel.series, &Curve::id);
    chart.sentence = interpretOccupancy(kernel, own != all.end() ? own->label : kernel.series, times, threadSlots);
    chart.footnote
        = Tr::tr("Occupancy is the share of a multiprocessor's %1 thread slots that are in use. With more warps, some "
                 "can compute while others wait for memory, but beyond a point that gains nothing.")
              .arg(threadSlots);
}

} // namespace warpdesk
