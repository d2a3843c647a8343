#pragma once

#include "core/run/lesson.h"

// The words for a lesson's ids, from resources/lessons/. An id that has none stands for itself.
namespace warpdesk {

struct LessonText {
    int position = 0; // in teaching order
    QString title;
    QString question;
};

struct SeriesText {
    QString label;
    QString note;
};

[[nodiscard]] LessonText lessonText(const QString& lessonId);
// `cpuThreads` is 0 where it is not known.
[[nodiscard]] SeriesText seriesText(const QString& lessonId, const Series& series, int cpuThreads = 0);

} // namespace warpdesk
