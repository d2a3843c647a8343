#pragma once

#include "core/trace/study.h"

// What the window and the command line both say about a Trace.
namespace warpdesk {

[[nodiscard]] QString formatTime(Seconds time, int significantDigits = 3);
[[nodiscard]] QString formatShare(double share);
// Such as "The GPU computed for 4% of 1.3 s; 71% went on pageable copies."
[[nodiscard]] QString headlineOf(const TraceStudy& study);
// The step's name, or else the program's.
[[nodiscard]] QString titleOf(const TraceStudy& study);
// What was traced, on which GPUs, and whether it was recorded elsewhere or did not end well.
[[nodiscard]] QString describeConditions(const Trace& trace);

[[nodiscard]] QString timeUseLabel(TimeUse use);
// The uses that took any noticeable time, each with its share, the largest first.
[[nodiscard]] QList<std::pair<TimeUse, double>> sharesOf(const TraceStudy& study);
[[nodiscard]] QString operationLabel(const Operation& operation);
// A label for each of the Trace's lanes.
[[nodiscard]] QStringList laneLabels(const Trace& trace);
// All that is known of one activity, in a few lines.
[[nodiscard]] QString describeActivity(const Trace& trace, int index);

// The GPU's work has the columns of the host's, and further ones.
[[nodiscard]] QStringList totalsHeadings(const Trace& trace, bool ofGpuWork = true);
// How many of those after the first hold numbers.
inline constexpr int totalsNumberColumns = 4;
[[nodiscard]] QStringList totalsRow(const TraceStudy& study, const ActivityTotal& total);
// What to say where no bottleneck was found.
[[nodiscard]] QString noBottleneckFound(const Trace& trace);
// The headline, where the time went, the largest kernels and copies, and the bottlenecks.
[[nodiscard]] QString studyAsText(const TraceStudy& study);
// Where the time went in each of a Trace's studies, and in those of another, in columns.
[[nodiscard]] QString sideBySideAsText(const QList<TraceStudy>& own, const QList<TraceStudy>& others);

} // namespace warpdesk
