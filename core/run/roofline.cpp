#include "core/base/tr.h"
#include "core/run/estimated_series.h"
#include "core/run/ladder.h"

#include <cmath>

namespace warpdesk {

void fillRoofline(Chart& chart, const Run& run)
{
    chart.kind = Chart::Kind::Roofline;
    chart.hidden.clear();
    chart.x = {Tr::tr("Operations per byte requested from global memory"), Unit::Number};
    chart.y = {Tr::tr("Operations per second"), Unit::OperationsPerSecond};
    QList<Rung> rungs = ladderOf(run);
    rungs.removeIf([](const Rung& rung) { return rung.point.operations <= 0 || rung.point.bytesRequested <= 0; });
    const std::optional<Ceilings> ceilings = ceilingsOf(run);
    if (!ceilings || rungs.isEmpty()) {
        if (run.program.deviceDebug)
            chart.sentence = Tr::tr("A Debug build cannot measure the card's ceilings. Choose Release.");
        else if (run.hasFinding(FindingId::CodeHalvesFp32))
            chart.sentence
                = Tr::tr("Code for sm_80 cannot measure this card's ceilings. Build for its own architecture.");
        return;
    }
    const auto [memory, arithmetic] = *ceilings;
    const double ridge = arithmetic / memory;
    chart.positions = {ridge / 2, ridge * 4};
    chart.table = {{Tr::tr("Step"), Tr::tr("Operations per byte"), chart.y.label, Tr::tr("Its roof")}};
    for (const Rung& rung : std::as_const(rungs)) {
        const auto operations = static_cast<double>(rung.point.operations);
        const double intensity = operations / static_cast<double>(rung.point.bytesRequested);
        const CurvePoint rate{
            intensity, operations / rung.seconds(), operations / rung.time.high, operations / rung.time.low};
        chart.curves << rung.curve;
        chart.curves.last().points = {rate};
        chart.positions << intensity / 2 << intensity * 2;
        chart.table.append({rung.curve.label, formatValue(intensity, Unit::Number),
            rung.curve.isEstimated ? formatEstimate(rate, chart.y.unit) : formatValue(rate.value, chart.y.unit),
            formatValue(std::min(arithmetic, intensity * memory), chart.y.unit)});
    }
    const auto [left, right] = std::ranges::minmax(chart.positions);
    chart.outline = {{left, left * memory}, {ridge, arithmetic}, {right, arithmetic}};
    chart.roofs = {{std::sqrt(left * ridge), Tr::tr("Memory: %1").arg(formatValue(memory, Unit::BytesPerSecond))},
        {right, Tr::tr("FP32: %1").arg(formatValue(arithmetic, Unit::FlopsPerSecond))}};

    // By the bytes that the work must move, since the caches serve much of what a kernel asks for again.
    const Point work = std::ranges::max_element(rungs, {}, [](const Rung& rung) { return rung.point.size; })->point;
    const double intensity
        = static_cast<double>(work.operations) / static_cast<double>(std::max<qint64>(work.bytesMoved, 1));
    const QString verdict = intensity < ridge ? Tr::tr("So memory is its roof.")
                                              : Tr::tr("So with enough reuse, arithmetic is its roof.");
    chart.sentence
        = Tr::tr("In operations for each byte that must move, this work has %1, and the card needs %2 to keep "
                 "its arithmetic busy. %3")
              .arg(formatValue(intensity, Unit::Number), formatValue(ridge, Unit::Number), verdict);
    const QString source = run.estimatedFor
        ? Tr::tr("The points are estimated, and both ceilings come from the %1's card file.")
              .arg(run.estimatedFor->name)
        : Tr::tr("Both ceilings were measured in this run.");
    chart.footnote = source + ' '
        + Tr::tr("A point above the sloping line got some of its data from the caches. A library, or a kernel that "
                 "does not say what it requests, is plotted as if it moved the fewest bytes possible. "
                 "Moving an element counts as one operation.");
}

} // namespace warpdesk
