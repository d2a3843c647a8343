#pragma once

#include "core/run/run.h"

namespace warpdesk {

inline constexpr json::Format runFormat{"warpdesk-run", 1};

// What a recorded Run sweeps.
enum class Recording { Sizes, BlockSizes };

[[nodiscard]] QJsonObject runDocument(const Run& run);
// Throws InputError.
[[nodiscard]] Run parseRun(const QByteArray& text);

// The Run from a real GPU that comes with the app, if this lesson has one.
[[nodiscard]] QString recordedPath(const QString& lessonId, Recording kind);
[[nodiscard]] bool hasRecordedRun(const QString& lessonId, Recording kind = Recording::Sizes);
[[nodiscard]] Run recordedRun(const QString& lessonId, Recording kind = Recording::Sizes);

} // namespace warpdesk
