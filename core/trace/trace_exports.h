#pragma once

#include "core/trace/trace.h"

#include <functional>

// A Trace for other people and other programs. None of these names the user or their machine.
namespace warpdesk {

// The stored document.
[[nodiscard]] QByteArray traceAsFile(const Trace& trace);
// Chrome's trace events, which Perfetto opens.
[[nodiscard]] QByteArray traceAsChromeEvents(const Trace& trace);
// What `trace --json` prints: the stored document, what was found in it, the `extra` fields, and each activity as an
// object. That can be hundreds of megabytes, so it is given to `print` in pieces.
void printTraceAsJson(
    const Trace& trace, const QJsonObject& extra, const std::function<void(const QByteArray&)>& print);

} // namespace warpdesk
