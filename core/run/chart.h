#pragma once

#include "core/base/units.h"
#include "core/run/curves.h"
#include "core/run/heat_map.h"

// Everything that a plot shows, as a value. The plot, its table and its sentence all come from one Chart.
namespace warpdesk {

enum class View { Time, Throughput, SpeedUp, Breakdown, Stopwatches, Launches, Ladder, Roofline, Occupancy };
constexpr auto namesOf(View /*tag*/)
{
    using enum View;
    return enumNames<View>({{Time, "time"}, {Throughput, "throughput"}, {SpeedUp, "speed-up"}, {Breakdown, "breakdown"},
        {Stopwatches, "stopwatches"}, {Launches, "launches"}, {Ladder, "ladder"}, {Roofline, "roofline"},
        {Occupancy, "occupancy"}});
}

// Lists a lesson's views, starting with the one to open with.
[[nodiscard]] QList<View> viewsOf(const Lesson& lesson);
[[nodiscard]] QString viewLabel(View view);

struct Axis {
    QString label;
    Unit unit = Unit::Count;
};

// A labelled line across the plot.
struct Mark {
    double value = 0;
    QString label;
    std::optional<int> style = {}; // of the curve that it belongs to
};

struct Chart {
    enum class Kind {
        Lines,
        Shares, // the curves are parts of a whole, stacked to 100%
        Bars, // a bar for each curve's last point
        Ladder, // the same as shares, each with its `note` beside it
        Roofline, // a point for each curve, under `outline`
        Occupancy, // points on `outline`, and a curve of times on the axis `beside`
        Timeline, // lines on linear axes
        History, // lines over Runs. Position 1 is row 1 of `table`, whose first cell names it
        HeatMap, // the cells of `heat`, and no curves
    };

    Kind kind = Kind::Lines;
    QString title;
    QString subtitle; // the chips, the build and the cache policy
    QString warning; // Debug, recorded, emulated, estimated
    QString footnote; // crossovers that there are none of
    Axis x;
    Axis y;
    QList<double> positions; // the whole sweep, measured yet or not
    QList<Curve> curves; // those with points
    QStringList hidden; // ids
    QStringList withheld; // ids of those that the axes make room for, and that an audience has yet to see
    std::optional<Mark> level; // on y: the ceiling, the baseline or the true time
    QList<Mark> crossovers; // on x
    QString sentence;
    QList<CurvePoint> outline;
    QList<Mark> roofs; // labels on the outline, by x
    std::optional<Axis> beside; // on the right, for the last curve
    QList<QStringList> table; // with its header, where the curves alone do not make it
    HeatMap heat;

    [[nodiscard]] bool hasLegend() const { return kind != Kind::Bars && kind != Kind::Ladder && kind != Kind::HeatMap; }
    [[nodiscard]] bool canHideCurves() const { return kind == Kind::Lines || kind == Kind::History; }
    [[nodiscard]] bool shows(const Curve& curve) const { return !hidden.contains(curve.id); }
    [[nodiscard]] bool reveals(const Curve& curve) const { return !withheld.contains(curve.id); }
    [[nodiscard]] bool hasEstimates() const { return std::ranges::any_of(curves, &Curve::isEstimated); }
    // Tells whether there are too many lines to tell apart by their colours.
    [[nodiscard]] bool isCrowded() const { return curves.size() > 12; }
};

struct ChartOptions {
    View view = View::Time;
    QStringList hidden = {};
    QString baseline = {}; // a series id for the speed-up; empty for the faster CPU series
    QString step = {}; // a series id for the occupancy; empty for the first
};

[[nodiscard]] QStringList hiddenAtFirst(const Lesson& lesson);
[[nodiscard]] Chart makeChart(const Run& run, const ChartOptions& options);

[[nodiscard]] Axis sweepAxis(const Run& run);
// Sets a chart's subtitle, which names the chips and the build, and its warning.
void fillProvenance(Chart& chart, const Run& run);

// Returns the chart with only the first `count` of its shown curves revealed.
[[nodiscard]] Chart withRevealed(Chart chart, int count);

// Returns a header, then the chart's numbers, hidden curves included.
[[nodiscard]] QList<QStringList> chartTable(const Chart& chart);
[[nodiscard]] QString formatPosition(double x, const Axis& axis);

} // namespace warpdesk
