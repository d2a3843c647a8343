#pragma once

#include "core/run/lesson.h"

// A lesson's source files, and how each step differs from the one before.
namespace warpdesk {

[[nodiscard]] QString lessonSource(const QString& lessonId, const QString& file);
// Lists a lesson's source files that belong to no series, such as what several steps share.
[[nodiscard]] QStringList otherSourcesOf(const Lesson& lesson);

// The step whose file comes before this one's in the ladder. Nothing for the first, and for a series that is no step.
[[nodiscard]] std::optional<Series> stepBefore(const Lesson& lesson, const Series& step);
// Makes a full diff: every line of both texts, each behind "-", "+" or a space.
[[nodiscard]] QString markChanges(const QString& before, const QString& after);

} // namespace warpdesk
