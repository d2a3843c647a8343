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
    // For a project made from it.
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

// The default first, then the lessons, then the exercises.
[[nodiscard]] QList<Template> templates();
[[nodiscard]] QString templateIdOfLesson(const QString& lessonId);
// By its id, or the path of an exercise. Throws InputError, which lists them.
[[nodiscard]] Template findTemplate(const QString& id);

// With any blanks still in them, and with the harness where that is needed.
[[nodiscard]] QList<SourceFile> sourcesOf(const Template& origin);

} // namespace warpdesk
