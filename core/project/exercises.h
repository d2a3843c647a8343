#pragma once

#include "core/project/templates.h"

// An exercise is a folder: exercise.json, a kernel with a gap, and the code that checks it.
namespace warpdesk {

struct Exercises {
    QList<Template> usable; // the built-in ones first
    QStringList errors; // one for each folder that is not
};

inline constexpr const char* exerciseFileName = "exercise.json";

// The folder for a user's own exercises. The system's data folders are searched too, for those of a whole lab.
[[nodiscard]] QString ownExercisesFolder();
[[nodiscard]] Exercises findExercises();

// Reads an exercise from its folder or its exercise.json. Throws InputError.
[[nodiscard]] Template readExercise(const QString& path);
// The error for an exercise that was named where a project is wanted.
[[nodiscard]] InputError exerciseIsNoProject(const QString& name);
// The files at the top of an exercise's folder that it needs to build. Throws InputError.
[[nodiscard]] QList<SourceFile> exerciseSources(const QString& folder);

} // namespace warpdesk
