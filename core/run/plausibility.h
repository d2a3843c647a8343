#pragma once

#include "core/run/run.h"

// A Run's numbers come from any program or any file, and the charts divide by them and put them on log axes. Events and
// files meet the same limits, so whatever is recorded opens again.
namespace warpdesk {

inline constexpr qint64 largestAmount = qint64{1} << 60; // of elements, bytes or operations
inline constexpr qsizetype mostSeries = 200;

[[nodiscard]] bool isPlausible(const Sweep& sweep);

// requirePlausible throws InputError if a value is outside the limits.
void requirePlausible(const Lesson& lesson);
void requirePlausible(const Point& point, const Sweep& sweep);
void requirePlausible(const Ceilings& ceilings);
void requirePlausible(const Run& run);

} // namespace warpdesk
