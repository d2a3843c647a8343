#include "core/run/interpret.h"

#include "core/base/tr.h"
#include "core/run/estimated_series.h"

#include <cmath>

namespace warpdesk {
namespace {

struct Reading {
    const Curve* curve;
    CurvePoint point;
};

// The curves on show, at the last position that the GPU has reached if it has reached any. Times are there to be
// compared with the CPU's, so they are read no further than that got.
QList<Reading> latestReadings(const Chart& chart, View view)
{
    double lastOnCpu = 0;
    double lastOnGpu = 0;
    for (const Curve& curve : chart.curves) {
        double& last = isCpu(curve.role) ? lastOnCpu : lastOnGpu;
        if (chart.shows(curve))
            last = std::max(last, curve.points.last().x);
    }
    if (view == View::Time && lastOnCpu > 0)
        lastOnGpu = std::min(lastOnGpu, lastOnCpu);
    QList<Reading> readings;
    for (const Curve& curve : chart.curves)
        if (const auto point = curve.at(lastOnGpu > 0 ? lastOnGpu : lastOnCpu); point && chart.shows(curve))
            readings.append({&curve, *point});
    std::ranges::stable_sort(readings, {}, [](const Reading& reading) { return reading.point.value; });
    return readings;
}

const Reading* lowest(const QList<Reading>& readings, std::initializer_list<Role> roles)
{
    const auto reading
        = std::ranges::find_first_of(readings, roles, {}, [](const Reading& each) { return each.curve->role; });
    return reading == readings.end() ? nullptr : &*reading;
}

QString compareTimes(const Reading& ours, const Reading& baseline)
{
    const CurvePoint& a = ours.point;
    const CurvePoint& b = baseline.point;
    if (isWithinNoise(a, b))
        return Tr::tr("“%1” is within noise of “%2”").arg(ours.curve->label, baseline.curve->label);
    return (a.value < b.value ? Tr::tr("“%1” is %2 faster than “%3”") : Tr::tr("“%1” is %2 slower than “%3”"))
        .arg(ours.curve->label, formatValue(std::max(a.value / b.value, b.value / a.value), Unit::Ratio),
            baseline.curve->label);
}

QString interpretTimes(const QString& where, const QList<Reading>& readings)
{
    const Reading* cpu = lowest(readings, {Role::CpuOneThread, Role::CpuAllThreads, Role::CpuLibrary});
    const Reading* kernel = lowest(readings, {Role::Kernel, Role::Peer});
    const Reading* withCopies = lowest(readings, {Role::WithCopies});
    if (const Reading* copy = lowest(readings, {Role::Transfer});
        copy != nullptr && lowest(readings, {Role::Kernel}) == nullptr && withCopies == nullptr)
        return Tr::tr("At %1, the fastest transfer is “%2”, which takes %3.")
            .arg(where, copy->curve->label, formatValue(copy->point.value, Unit::Time));
    if (cpu != nullptr && kernel != nullptr && withCopies != nullptr)
        return Tr::tr("At %1, %2, and %3.").arg(where, compareTimes(*kernel, *cpu), compareTimes(*withCopies, *cpu));
    if (cpu != nullptr && (kernel != nullptr || withCopies != nullptr))
        return Tr::tr("At %1, %2.").arg(where, compareTimes(kernel != nullptr ? *kernel : *withCopies, *cpu));
    if (readings.size() > 1)
        return Tr::tr("At %1, %2.").arg(where, compareTimes(readings.first(), readings.last()));
    return Tr::tr("At %1, “%2” takes %3.")
        .arg(where, readings[0].curve->label, formatValue(readings[0].point.value, Unit::Time));
}

QString interpretBlockSizes(const Run& run, const Chart& chart)
{
    const auto kernel = std::ranges::find_if(
        chart.curves, [&](const Curve& curve) { return curve.role == Role::Kernel && chart.shows(curve); });
    if (kernel == chart.curves.end())
        return Tr::tr("Block size matters only to a GPU kernel, and none is on show.");
    const auto [best, worst] = std::ranges::minmax(kernel->points, {}, &CurvePoint::value);
    if (isWithinNoise(best, worst))
        return Tr::tr("For “%1”, these block sizes are within noise of each other.").arg(kernel->label);
    return Tr::tr("“%1” is fastest with %2: %3 faster than with %4.")
        .arg(kernel->label, describePosition(best.x, run), formatValue(worst.value / best.value, Unit::Ratio),
            QString::number(worst.x));
}

QString interpretThroughput(const QString& where, const Reading& best, const Chart& chart, const Lesson& lesson)
{
    const QString rate = formatValue(best.point.value, chart.y.unit);
    if (chart.y.unit == Unit::FlopsPerSecond)
        return Tr::tr("At %1, “%2” has the highest arithmetic rate: %3.").arg(where, best.curve->label, rate);
    if (!chart.level || lesson.stepsAreCopies() || (best.curve->role != Role::Kernel && best.curve->role != Role::Peer))
        return Tr::tr("At %1, “%2” has the highest bandwidth: %3.").arg(where, best.curve->label, rate);
    return Tr::tr("At %1, “%2” moves %3, which is %4 of what the card's memory can do on paper.")
        .arg(where, best.curve->label, rate, formatValue(best.point.value / chart.level->value, Unit::Share, 2));
}

QString interpretSpeedUps(const QString& where, const QList<Reading>& readings, const Chart& chart)
{
    const auto describe = [](const Reading& reading) {
        return Tr::tr("%1 for “%2”").arg(formatValue(reading.point.value, Unit::Ratio), reading.curve->label);
    };
    if (readings.size() == 1)
        return Tr::tr("%1 at %2: %3.").arg(chart.y.label, where, describe(readings.first()));
    return Tr::tr("%1 at %2: from %3 to %4.")
        .arg(chart.y.label, where, describe(readings.first()), describe(readings.last()));
}

QString interpretBreakdown(const QString& where, const QList<Reading>& readings)
{
    double total = 0;
    double copies = 0;
    for (const Reading& reading : readings) {
        total += reading.point.value;
        copies += reading.curve->role == Role::Transfer ? reading.point.value : 0;
    }
    if (total == 0) // the clock was too coarse for the parts
        return {};
    return Tr::tr("At %1, the copies take %2 of the time, and the kernel %3 of %4.")
        .arg(where, formatValue(copies / total, Unit::Share), formatValue(total - copies, Unit::Time),
            formatValue(total, Unit::Time));
}

// Whether the copies are worth it depends on this, more than on their share.
QString describeCpuAlone(const Run& run, double x)
{
    const std::optional<CurvePoint> cpu = fastestCpu(timeCurves(run)).at(x);
    return cpu ? Tr::tr("The CPU alone takes %1.").arg(formatValue(cpu->value, Unit::Time)) : QString();
}

QString describeRange(const QString& sentence, const QList<Reading>& readings)
{
    return sentence.arg(formatValue(readings.first().point.value, Unit::Time), readings.first().curve->label,
        formatValue(readings.last().point.value, Unit::Time), readings.last().curve->label);
}

// An emulated time supports no comparison, so a sentence appears only where the view's question goes unanswered.
QString interpretEmulated(const Run& run, View view, const Chart& chart)
{
    if (chart.hasEstimates())
        return view == View::Ladder || view == View::Roofline ? chart.sentence : interpretEstimates(run, view, chart);
    if (view == View::SpeedUp && run.hasEstimates())
        return Tr::tr("An estimated time has no speed-up over a measured one. The Time view shows both, and the "
                      "recorded H100 run has a speed-up.");
    if (run.estimatedFor && (view == View::Ladder || view == View::Roofline))
        return describeUnestimated(run);
    if (view == View::SpeedUp)
        return Tr::tr(
            "An emulated run has no speed-up, since its kernels ran on this CPU. The recorded H100 run has one.");
    if (view == View::Ladder || view == View::Roofline || view == View::Occupancy)
        return Tr::tr("This view is about a real GPU, and these kernels ran on the CPU. The recorded H100 run has it.");
    if (!chart.curves.isEmpty() && (run.lesson.has(Role::Stopwatch) || run.lesson.has(Role::Launch)))
        return Tr::tr("The emulator ends each kernel inside its launch, whereas a GPU works while the host goes on. "
                      "The recorded H100 run shows the difference.");
    return {};
}

} // namespace

QString interpret(const Run& run, View view, const Chart& chart)
{
    if (run.origin == Origin::Emulated)
        return interpretEmulated(run, view, chart);
    if (view == View::Ladder || view == View::Roofline || view == View::Occupancy)
        return chart.sentence; // these know more than their curves show
    const QList<Reading> readings = latestReadings(chart, view);
    if (readings.isEmpty())
        return {};
    const QString where = describePosition(readings.first().point.x, run);
    if (readings.first().curve->role == Role::Stopwatch) // readings of one kernel, not rivals
        return describeRange(
            Tr::tr("The same kernel appears to take from %1 (“%2”) to %3 (“%4”), depending only on how it is timed."),
            readings);
    if (view == View::Time && run.sweep.variesBlockSize())
        return interpretBlockSizes(run, chart);
    if (run.hasFinding(FindingId::CpuBusy) && (view == View::Time || view == View::SpeedUp))
        return Tr::tr("The CPU was busy with other programs, so this run does not say what is faster.");
    switch (view) {
    case View::Throughput:
        return interpretThroughput(where, readings.last(), chart, run.lesson);
    case View::SpeedUp:
        return interpretSpeedUps(where, readings, chart);
    case View::Breakdown:
        return (interpretBreakdown(where, readings) + ' ' + describeCpuAlone(run, readings.first().point.x)).trimmed();
    case View::Launches:
        return describeRange(
            Tr::tr("A launch costs from %1 (“%2”) to %3 (“%4”), however little the kernel does."), readings);
    default:
        return interpretTimes(where, readings);
    }
}

} // namespace warpdesk
