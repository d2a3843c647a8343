#pragma once

#include "core/run/lesson.h"

// The words for a lesson's ids, from resources/lessons/. An id that has none stands for itself.
namespace warpdesk {

// A question for the student to answer before running a lesson.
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

// A value that the user can drag.
struct Knob {
    QString label; // with %1 for the value
    QList<int> values;
    int first = 0; // the value that it starts at

    static void fields(auto& self, auto&& field)
    {
        field("label", self.label);
        field("values", self.values);
        field("first", self.first);
    }
};

// A part of the plane: its centre and its width.
struct Viewport {
    double x = 0;
    double y = 0;
    double width = 1;

    static void fields(auto& self, auto&& field)
    {
        field("x", self.x);
        field("y", self.y);
        field("width", self.width);
    }
};

// The controls of a lesson's live demo.
struct Demo {
    Knob side;
    Knob knob;
    QStringList variants;
    QList<Viewport> tour; // if it pans and zooms: where it starts, and where it dives to

    static void fields(auto& self, auto&& field)
    {
        field("side", self.side);
        field("knob", self.knob);
        field("variants", self.variants, json::WhenSet{});
        field("tour", self.tour, json::WhenSet{});
    }
};

struct LessonText {
    int position = 0; // in teaching order
    QString title;
    QString question; // empty for the speed test, which is no lesson
    std::optional<Prediction> prediction;
    QStringList thingsToTry;
    std::optional<Demo> demo;
};

struct SeriesText {
    QString label;
    QString note;
};

// Lists the lessons' ids in teaching order.
[[nodiscard]] QStringList lessonIds();
[[nodiscard]] LessonText lessonText(const QString& lessonId);
// Returns a lesson's text in English, for a document that other programs read.
[[nodiscard]] LessonText untranslatedLessonText(const QString& lessonId);
// Returns the id under which a program's words and recorded Runs are found. It is empty unless the program is that
// lesson or a copy of it, since a user's benchmark may have the same name.
[[nodiscard]] QString textIdOf(const Lesson& lesson);
[[nodiscard]] QString lessonTitle(const Lesson& lesson);
// Returns a series' label and note. `cpuThreads` is 0 where it is not known.
[[nodiscard]] SeriesText seriesText(const QString& lessonId, const Series& series, int cpuThreads = 0);

} // namespace warpdesk
