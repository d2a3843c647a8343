#pragma once

#include "core/run/run.h"

namespace warpdesk {

// What a recorded Run sweeps.
enum class Recording { Sizes, BlockSizes };

[[nodiscard]] QJsonObject runDocument(const Run& run);
// Throws InputError.
[[nodiscard]] Run parseRun(const QByteArray& text);
// A row for each point, safe to open in a spreadsheet.
[[nodiscard]] QByteArray runAsCsv(const Run& run);

// The Run from a real GPU that comes with the app, if this lesson has one.
[[nodiscard]] bool hasRecordedRun(const QString& lessonId, Recording kind = Recording::Sizes);
[[nodiscard]] Run recordedRun(const QString& lessonId, Recording kind = Recording::Sizes);

} // namespace warpdesk
