#pragma once

#include "core/trace/trace.h"

namespace warpdesk {

// Makes a Trace of the logs that the tracer left in a folder, one for each process that used CUDA. `start` is when the
// program was started, on the steady clock. The Trace has only what the logs tell: its activities, and Findings about
// the recording. It blocks.
[[nodiscard]] Trace readTracerLogs(const QString& folder, Nanoseconds start);

} // namespace warpdesk
