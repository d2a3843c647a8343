#pragma once

#include "core/run/lesson.h"

// The words for a lesson's ids, from resources/lessons/. An id that has none stands for itself.
namespace warpdesk {

// To answer before running.
struct Prediction {
    QString question;
    QStringList choices;
    int answer = 0;
    QString explanation;

    static void fields(auto& self, auto&& field)
    {
        field("question", self.question);
        field("choices", self.choices);
        field("answer", self.answer);
        field("explanation", self.explanation);
    }
};

struct LessonText {
    int position = 0; // in teaching order
    QString title;
    QString question; // empty for the speed test, which is no lesson
    std::optional<Prediction> prediction;
    QStringList thingsToTry;
};

struct SeriesText {
    QString label;
    QString note;
};

// In teaching order.
[[nodiscard]] QStringList lessonIds();
[[nodiscard]] LessonText lessonText(const QString& lessonId);
// `cpuThreads` is 0 where it is not known.
[[nodiscard]] SeriesText seriesText(const QString& lessonId, const Series& series, int cpuThreads = 0);

} // namespace warpdesk
