#include "core/run/estimated_series.h"

#include "core/base/tr.h"

namespace warpdesk {
namespace {

struct EstimatedReading {
    const Curve* curve;
    CurvePoint point;

    [[nodiscard]] QString range(Unit unit = Unit::Time) const
    {
        return formatEstimatedRange(point.low, point.high, unit);
    }
};

// The estimated curves on show, at the last position that any of them has reached, with the lowest first.
QList<EstimatedReading> lastEstimates(const Chart& chart)
{
    const auto counts = [&](const Curve& curve) { return curve.isEstimated && chart.shows(curve); };
    double last = 0;
    for (const Curve& curve : chart.curves)
        if (counts(curve))
            last = std::max(last, curve.points.last().x);
    QList<EstimatedReading> readings;
    for (const Curve& curve : chart.curves)
        if (const std::optional<CurvePoint> point = curve.at(last); point && counts(curve))
            readings.append({&curve, *point});
    std::ranges::stable_sort(readings, {}, [](const EstimatedReading& reading) { return reading.point.value; });
    return readings;
}

const EstimatedReading* quickestIn(const QList<EstimatedReading>& readings, Role role)
{
    const auto found = std::ranges::find(readings, role, [](const auto& reading) { return reading.curve->role; });
    return found != readings.end() ? &*found : nullptr;
}

QString describeCpuBeside(const Run& run, double x)
{
    const std::optional<CurvePoint> cpu = fastestCpu(timeCurves(run)).at(x);
    return cpu && !run.hasFinding(FindingId::CpuBusy)
        ? Tr::tr("This CPU took %1.").arg(formatValue(cpu->value, Unit::Time))
        : QString();
}

QString interpretEstimatedTimes(const Run& run, const QList<EstimatedReading>& readings)
{
    const EstimatedReading* kernel = quickestIn(readings, Role::Kernel);
    const EstimatedReading* withCopies = quickestIn(readings, Role::WithCopies);
    const EstimatedReading& lead = kernel != nullptr ? *kernel : readings.first();
    const QString where = describePosition(lead.point.x, run);
    const QString& card = run.estimatedFor->name;
    const QString gpu = kernel != nullptr && withCopies != nullptr
        ? Tr::tr("At %1, the %2 would take an estimated %3 for “%4”, and %5 for “%6”.")
              .arg(where, card, lead.range(), lead.curve->label, withCopies->range(), withCopies->curve->label)
        : Tr::tr("At %1, the %2 would take an estimated %3 for “%4”.")
              .arg(where, card, lead.range(), lead.curve->label);
    return gpu + ' ' + describeCpuBeside(run, lead.point.x);
}

QString interpretEstimatedBlocks(const Run& run, const Chart& chart)
{
    const auto kernel = std::ranges::find_if(chart.curves,
        [&](const Curve& curve) { return curve.role == Role::Kernel && curve.isEstimated && chart.shows(curve); });
    if (kernel == chart.curves.end())
        return Tr::tr("Block size matters only to a GPU kernel, and none is on show.");
    const auto [best, worst] = std::ranges::minmax(kernel->points, {}, &CurvePoint::value);
    if (isWithinNoise(best, worst))
        return Tr::tr("For “%1”, the estimated ranges of these block sizes overlap, so only a real %2 could tell them "
                      "apart.")
            .arg(kernel->label, run.estimatedFor->name);
    return Tr::tr("On the %1, “%2” would take an estimated %3 with %4, and %5 with %6.")
        .arg(run.estimatedFor->name, kernel->label, formatEstimatedRange(best.low, best.high, Unit::Time),
            describePosition(best.x, run), formatEstimatedRange(worst.low, worst.high, Unit::Time),
            QString::number(worst.x));
}

QString interpretEstimatedPhases(const Run& run, const QList<EstimatedReading>& readings)
{
    CurvePoint total{readings.first().point.x};
    double copies = 0;
    for (const EstimatedReading& reading : readings) {
        total = {
            total.x, total.value + reading.point.value, total.low + reading.point.low, total.high + reading.point.high};
        copies += reading.curve->role == Role::Transfer ? reading.point.value : 0;
    }
    if (total.value == 0)
        return {};
    return Tr::tr("At %1, the round trip to the %2 would take an estimated %3, of which about %4 is copies.")
               .arg(describePosition(total.x, run), run.estimatedFor->name,
                   formatEstimatedRange(total.low, total.high, Unit::Time),
                   formatValue(copies / total.value, Unit::Share, 2))
        + ' ' + describeCpuBeside(run, total.x);
}

} // namespace

Ceilings ceilingsOf(const Card& card)
{
    constexpr int operationsInMultiplyAdd = 2;
    return {
        card.memoryBytesPerSecond, card.clockHertz * card.multiprocessors * card.floatLanes * operationsInMultiplyAdd};
}

CurvePoint estimatedPoint(const Point& point, const Run& run)
{
    const PointEstimate& estimate = *point.estimated;
    return {positionOf(point, run), estimate.time.count(), estimate.low.count(), estimate.high.count()};
}

QList<Curve> shownCurves(const Run& run)
{
    QList<Curve> curves = timeCurves(run);
    if (!run.hasEstimates())
        return curves;
    for (Curve& curve : curves) {
        QList<CurvePoint> estimates;
        for (const Point& point : run.points) {
            if (point.series != curve.id)
                continue;
            // A library's emulated time would look like a card's among the estimates, so it is left out.
            curve.isEstimated |= point.wasModelled();
            if (point.hasEstimate())
                estimates << estimatedPoint(point, run);
        }
        std::ranges::sort(estimates, {}, &CurvePoint::x);
        if (curve.isEstimated)
            curve.points = estimates;
    }
    return curves;
}

QString formatEstimatedRange(double low, double high, Unit unit)
{
    constexpr int digits = 2;
    const QString from = formatValue(low, unit, digits);
    const QString to = formatValue(high, unit, digits);
    if (from == to)
        return to;
    const bool sharesUnit = from.contains(' ') && from.section(' ', 1) == to.section(' ', 1);
    return Tr::tr("%1 to %2").arg(sharesUnit ? from.section(' ', 0, 0) : from, to);
}

QString formatEstimate(const CurvePoint& point, Unit unit)
{
    return Tr::tr("%1 (%2)").arg(formatValue(point.value, unit, 2), formatEstimatedRange(point.low, point.high, unit));
}

QString describeLimit(const PointEstimate& estimate, Role role)
{
    if (!estimate.limiter || role == Role::Transfer)
        return Tr::tr("the copies");
    if (role == Role::WithCopies) // the model names no limiter for the whole of a round trip
        return Tr::tr("the copies and %1").arg(limiterWords(*estimate.limiter));
    return limiterWords(*estimate.limiter);
}

QString describeUnestimated(const Run& run)
{
    QMap<QString, QStringList> labelsByCause;
    for (const Curve& curve : timeCurves(run)) {
        const auto point = std::ranges::find_if(
            run.points, [&](const Point& each) { return each.series == curve.id && !each.notEstimated.isEmpty(); });
        if (point != run.points.end())
            labelsByCause[point->notEstimated] << Tr::tr("“%1”").arg(curve.label);
    }
    QStringList sentences;
    for (auto each = labelsByCause.cbegin(); each != labelsByCause.cend(); ++each)
        sentences << Tr::tr("Not estimated: %1, since the emulator does not know how fast a card runs %2.")
                         .arg(each.value().join(", "), each.key());
    return sentences.join(' ');
}

QString interpretEstimates(const Run& run, View view, const Chart& chart)
{
    const QList<EstimatedReading> readings = lastEstimates(chart);
    if (readings.isEmpty())
        return {};
    const EstimatedReading& highest = readings.last();
    switch (view) {
    case View::Throughput:
        return Tr::tr("At %1, “%2” would reach an estimated %3 on the %4.")
            .arg(describePosition(highest.point.x, run), highest.curve->label, highest.range(chart.y.unit),
                run.estimatedFor->name);
    case View::Breakdown:
        return interpretEstimatedPhases(run, readings).trimmed();
    case View::Launches:
        return Tr::tr("On the %1, a launch would cost an estimated %2 (“%3”), or %4 (“%5”), however little the kernel "
                      "does.")
            .arg(run.estimatedFor->name, readings.first().range(), readings.first().curve->label, highest.range(),
                highest.curve->label);
    default:
        return run.sweep.variesBlockSize() ? interpretEstimatedBlocks(run, chart)
                                           : interpretEstimatedTimes(run, readings).trimmed();
    }
}

} // namespace warpdesk
