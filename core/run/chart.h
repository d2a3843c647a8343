#pragma once

#include "core/base/units.h"
#include "core/run/curves.h"

// Everything that a plot shows, as a value. The plot, its table and its sentence all come from one Chart.
namespace warpdesk {

enum class View { Time, Throughput, SpeedUp, Breakdown, Stopwatches, Launches };
constexpr auto namesOf(View /*tag*/)
{
    return std::array{"time", "throughput", "speed-up", "breakdown", "stopwatches", "launches"};
}

// The first is the one to open with.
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
    };

    Kind kind = Kind::Lines;
    QString title;
    QString subtitle; // the chips, the build and the cache policy
    QString warning; // Debug, recorded, emulated
    QString footnote; // crossovers that there are none of
    Axis x;
    Axis y;
    QList<double> positions; // the whole sweep, measured yet or not
    QList<Curve> curves; // those with points
    QStringList hidden; // ids
    std::optional<Mark> level; // on y: the ceiling, the baseline or the true time
    QList<Mark> crossovers; // on x
    QString sentence;

    [[nodiscard]] bool shows(const Curve& curve) const { return !hidden.contains(curve.id); }
};

struct ChartOptions {
    View view = View::Time;
    QStringList hidden = {};
    QString baseline = {}; // a series id for the speed-up; empty for the faster CPU series
};

[[nodiscard]] QStringList hiddenAtFirst(const Lesson& lesson);
[[nodiscard]] Chart makeChart(const Run& run, const ChartOptions& options);

// A header, then the chart's numbers, hidden curves included.
[[nodiscard]] QList<QStringList> chartTable(const Chart& chart);
[[nodiscard]] QString formatPosition(double x, const Axis& axis);

} // namespace warpdesk
