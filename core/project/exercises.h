#pragma once

#include "core/project/templates.h"

// An exercise is a folder: exercise.json, a kernel with a gap, and the code that checks it.
namespace warpdesk {

struct Exercises {
    QList<Template> usable; // the built-in ones first
    QStringList errors; // one for each folder that is not
};

inline constexpr const char* exerciseFileName = "exercise.json";

// Where a user's own go. The system's data folders are searched too, for those of a whole lab.
[[nodiscard]] QString ownExercisesFolder();
[[nodiscard]] Exercises findExercises();

// `path` is the folder or its exercise.json. Each throws InputError.
[[nodiscard]] Template readExercise(const QString& path);
// For one that was named where a project is wanted.
[[nodiscard]] InputError exerciseIsNoProject(const QString& name);
// Those at its top that it needs to build.
[[nodiscard]] QList<SourceFile> exerciseSources(const QString& folder);

} // namespace warpdesk
