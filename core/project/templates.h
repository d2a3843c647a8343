#pragma once

#include "core/build/build_plan.h"
#include "core/project/project.h"

// What a new project starts from: a folder in resources/templates/, a lesson or an exercise.
namespace warpdesk {

struct Template {
    QString id;
    int position = 0;
    ProgramKind kind = ProgramKind::Program;
    QString title;
    QString summary;
    QString firstFile; // the one to open
    QString lesson = {}; // the id of the one that it is, or is an exercise of
    QString exerciseFolder = {};

    [[nodiscard]] bool isExercise() const { return !exerciseFolder.isEmpty(); }
    // A name to offer for a project that is made from this template.
    [[nodiscard]] QString suggestedName() const;

    static void fields(auto& self, auto&& field)
    {
        field("id", self.id);
        field("position", self.position);
        field("kind", self.kind);
        field("title", self.title);
        field("summary", self.summary);
        field("firstFile", self.firstFile);
    }
};

// All templates: the default first, then the lessons, then the exercises.
[[nodiscard]] QList<Template> templates();
[[nodiscard]] QString templateIdOfLesson(const QString& lessonId);
// Finds a template by its id, or an exercise by its path. Throws InputError, which lists the ids.
[[nodiscard]] Template findTemplate(const QString& id);

// A template's source files, with their blanks unfilled, and with the harness where that is needed.
[[nodiscard]] QList<SourceFile> sourcesOf(const Template& origin);

} // namespace warpdesk
