#pragma once

#include "core/base/command.h"
#include "core/profile/profile.h"

namespace warpdesk {

struct SourceFile {
    QString path; // within the plan's folder
    QByteArray contents;
};

// Those in a folder and below it, sorted, each path after `prefix`.
[[nodiscard]] QList<SourceFile> filesIn(const QString& folder, const QString& prefix = {});

// All that a build will do, as a value that can be shown and tested before anything runs.
struct BuildPlan {
    QString folder; // named after everything that affects the result, so an existing program there is current
    QList<SourceFile> sources;
    QList<Command> compiles; // in any order, or at once
    Command link;
    QString program;

    // To paste into a shell.
    [[nodiscard]] QStringList commandLines() const;
};

// Builds a lesson and the harness from the sources inside the app.
[[nodiscard]] BuildPlan planLessonBuild(const QString& lessonId, const Profile& resolved, const Machine& machine);

// The resource folder with a lesson's source files.
[[nodiscard]] QString lessonSourceFolder(const QString& lessonId);

} // namespace warpdesk
