#pragma once

#include "core/run/run.h"

// A Run's points as curves, and what can be read off a pair of them.
namespace warpdesk {

struct CurvePoint {
    double x = 0;
    double value = 0; // the median, between its quartiles
    double low = 0;
    double high = 0;
};

// Returns the point at `x`, if there is one. `points` must be sorted by x.
[[nodiscard]] std::optional<CurvePoint> pointAt(const QList<CurvePoint>& points, double x);

struct Curve {
    QString id;
    Role role = Role::Kernel;
    QString label;
    QString note = {};
    int style = 0; // picks the colour and marker, which a series keeps in every view
    QList<CurvePoint> points = {}; // by rising x
    int pattern = 0; // of its line, where curves share a colour; 0 is solid
    bool isEstimated = false; // then each point is an estimate, within its range

    [[nodiscard]] std::optional<CurvePoint> at(double x) const { return pointAt(points, x); }
};

// Tells whether the quartile ranges of two points overlap.
[[nodiscard]] bool isWithinNoise(const CurvePoint& a, const CurvePoint& b);

// Returns a point's x: the size, the block size or the duration in seconds, whichever the Run sweeps.
[[nodiscard]] double positionOf(const Point& point, const Run& run);
// Formats a size with its unit, such as "256M elements", "4096 × 4096" or "1 GiB".
[[nodiscard]] QString describeSize(qint64 size, const Lesson& lesson);
// Formats a position in a Run's sweep, such as "256M elements" or "128 threads per block".
[[nodiscard]] QString describePosition(double x, const Run& run);

// Returns a series' times in seconds, sorted by x.
[[nodiscard]] QList<CurvePoint> timesOf(const Run& run, const QString& series);
// Returns a curve of times in seconds for each series of the lesson, measured or not.
[[nodiscard]] QList<Curve> timeCurves(const Run& run);
// Divides `amountAt` by each time, where it is above 0. A longer time is a lower rate, so the quartiles swap.
[[nodiscard]] Curve rateCurve(Curve times, const std::function<double(double x)>& amountAt);
[[nodiscard]] Curve speedUpCurve(const Curve& times, const QList<CurvePoint>& baseline);
// The faster CPU series at each x, so that the GPU never gains from a weak baseline.
[[nodiscard]] Curve fastestCpu(const QList<Curve>& times);

struct Crossover {
    enum class Kind { AlwaysFaster, NeverFaster, FasterFrom, FasterOnlyAtFirst };

    Kind kind;
    double x = 0; // for FasterFrom: where it draws level, and stays ahead from then on
};

// Finds where `times` overtakes `baseline`. Returns nothing if the two share fewer than two positions.
[[nodiscard]] std::optional<Crossover> findCrossover(const Curve& times, const Curve& baseline);

} // namespace warpdesk
