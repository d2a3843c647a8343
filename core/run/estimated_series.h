#pragma once

#include "core/run/chart.h"

// How an emulated Run's estimates are shown. They stand beside the CPU's measurements, and are never ranked with them.
namespace warpdesk {

// The card's rates for a roofline and a ladder.
[[nodiscard]] Ceilings ceilingsOf(const Card& card);

// Returns the curves of times that a Run's own views draw. Where it has estimates, they replace the emulated times.
[[nodiscard]] QList<Curve> shownCurves(const Run& run);

// Formats a range, such as "20 to 40 µs" or "800 µs to 1.5 ms".
[[nodiscard]] QString formatEstimatedRange(double low, double high, Unit unit);
// Formats a value with its range, such as "28 µs (20 to 40 µs)".
[[nodiscard]] QString formatEstimate(const CurvePoint& point, Unit unit);
[[nodiscard]] CurvePoint estimatedPoint(const Point& point, const Run& run);

// Says what holds a step back, in words that can follow "limited by".
[[nodiscard]] QString describeLimit(const PointEstimate& estimate, Role role);
// Names the series that have no estimate at some size, and why. Empty if there are none.
[[nodiscard]] QString describeUnestimated(const Run& run);
// The sentence under a chart of lines or bars that has estimated curves.
[[nodiscard]] QString interpretEstimates(const Run& run, View view, const Chart& chart);

} // namespace warpdesk
