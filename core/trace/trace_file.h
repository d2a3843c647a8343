#pragma once

#include "core/store/document_store.h"
#include "core/trace/trace.h"

// A Trace as a stored document. These functions block, and throw InputError.
namespace warpdesk {

inline constexpr json::Format traceFormat{"warpdesk-trace", 1};

[[nodiscard]] QJsonObject traceDocument(const Trace& trace);
[[nodiscard]] Trace parseTrace(const QByteArray& text);
// Its error names the file.
[[nodiscard]] Trace loadTrace(const QString& path);
// This is much quicker, and enough to list it.
[[nodiscard]] Trace loadTraceWithoutActivities(const QString& path);
// Tells by a JSON file's contents whether it is meant to be a Trace. It does not throw.
[[nodiscard]] bool isTraceFile(const QString& path);
// Refuses a Trace whose parts do not fit together, so that the code that shows it need check nothing.
void requireConsistent(const Trace& trace);

// The Traces that Warpdesk keeps for the Results page.
[[nodiscard]] DocumentStore keptTraces();
[[nodiscard]] QString keepTrace(const Trace& trace);

// Where the Trace of a lesson that was recorded on an H100 would be. Not every lesson has one.
[[nodiscard]] QString recordedTracePath(const QString& lessonId);
[[nodiscard]] bool hasRecordedTrace(const QString& lessonId);

} // namespace warpdesk
