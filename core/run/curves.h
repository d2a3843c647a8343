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

// `points` are by rising x.
[[nodiscard]] std::optional<CurvePoint> pointAt(const QList<CurvePoint>& points, double x);

struct Curve {
    QString id;
    Role role = Role::Kernel;
    QString label;
    QString note = {};
    int style = 0; // picks the colour and marker, which a series keeps in every view
    QList<CurvePoint> points = {}; // by rising x
    int pattern = 0; // of its line, where curves share a colour; 0 is solid

    [[nodiscard]] std::optional<CurvePoint> at(double x) const { return pointAt(points, x); }
};

// Whether their quartile ranges overlap.
[[nodiscard]] bool isWithinNoise(const CurvePoint& a, const CurvePoint& b);

// The size, the block size or the duration in seconds: whichever the Run sweeps.
[[nodiscard]] double positionOf(const Point& point, const Run& run);
// Such as "256M elements", "4096 × 4096" or "1 GiB".
[[nodiscard]] QString describeSize(qint64 size, SizeUnit unit);
// Such as "256M elements" or "128 threads per block".
[[nodiscard]] QString describePosition(double x, const Run& run);

// In seconds, by rising x.
[[nodiscard]] QList<CurvePoint> timesOf(const Run& run, const QString& series);
// In seconds; one for each series of the lesson, measured or not.
[[nodiscard]] QList<Curve> timeCurves(const Run& run);
// The faster CPU series at each x, so that the GPU never gains from a weak baseline.
[[nodiscard]] Curve fastestCpu(const QList<Curve>& times);

struct Crossover {
    enum class Kind { AlwaysFaster, NeverFaster, FasterFrom, FasterOnlyAtFirst };

    Kind kind;
    double x = 0; // for FasterFrom: where it draws level, and stays ahead from then on
};

// Nothing if the two share fewer than two positions.
[[nodiscard]] std::optional<Crossover> findCrossover(const Curve& times, const Curve& baseline);

} // namespace warpdesk
