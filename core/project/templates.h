#pragma once

#include "core/build/build_plan.h"
#include "core/project/project.h"

// What a new project starts from: a folder in resources/templates/, or a lesson.
namespace warpdesk {

struct Template {
    QString id;
    int position = 0;
    ProgramKind kind = ProgramKind::Program;
    QString title;
    QString summary;
    QString firstFile; // the one to open
    QString lesson = {}; // its id, if it is one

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

// The default first, and the lessons last.
[[nodiscard]] QList<Template> templates();
[[nodiscard]] QString templateIdOfLesson(const QString& lessonId);
// Throws InputError, which lists them.
[[nodiscard]] Template findTemplate(const QString& id);

// With their blanks still in them, and with the harness where that is needed.
[[nodiscard]] QList<SourceFile> sourcesOf(const Template& origin);

} // namespace warpdesk
