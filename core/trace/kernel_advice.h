#pragma once

#include "core/build/diagnostics.h"
#include "core/trace/study.h"

// What to change inside the kernels of an estimated Trace. docs/tracing.md gives the thresholds.
namespace warpdesk {

// Adds each larger kernel's limiter and costliest lines to the study's bottlenecks, after any error and before the
// rest.
[[nodiscard]] QList<Bottleneck> withKernelAdvice(const TraceStudy& study);
// The bottlenecks that name a line, for an editor to mark.
[[nodiscard]] QList<Diagnostic> costlyLinesIn(const TraceStudy& study);

} // namespace warpdesk
