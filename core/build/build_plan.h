#pragma once

#include "core/base/command.h"
#include "core/profile/profile.h"

namespace warpdesk {

inline constexpr qsizetype keptBuilds = 30;

struct SourceFile {
    QString path; // within the plan's folder
    QByteArray contents;
};

// The files in a folder and below it, sorted, with `prefix` before each path.
[[nodiscard]] QList<SourceFile> filesIn(const QString& folder, const QString& prefix = {});

// The harness's files, with an all.cpp and an all.cu that include the others. Two files compile far sooner than thirty.
[[nodiscard]] QList<SourceFile> joinedHarness();

// All that a build will do, as a value that can be shown and tested before anything runs.
struct BuildPlan {
    QString folder; // named after everything that affects the result, so an existing program there is current
    QList<SourceFile> sources;
    QList<Command> compiles; // in any order, or at once
    Command link; // with no program if only the objects are wanted
    QString program; // or else one of those objects
    qsizetype keptBeside = keptBuilds; // how many builds the folder above this one keeps

    [[nodiscard]] int commandCount() const
    {
        return static_cast<int>(compiles.size()) + (link.program.isEmpty() ? 0 : 1);
    }

    // Compiles the .cpp and .cu files among `paths`, and gives their objects.
    QStringList addCompiles(const QStringList& paths, const Profile& resolved);
    void addLink(const QString& name, const QStringList& objects, const Profile& resolved, const Machine& machine);

    // The plan's commands, ready to paste into a shell.
    [[nodiscard]] QStringList commandLines() const;
};

[[nodiscard]] bool isCompiled(const QString& path);
[[nodiscard]] QString objectOf(const QString& source, const Profile& profile);
// Compiles a source of a lesson or of the harness, by its path within `folder`, to an object beside it.
[[nodiscard]] Command compileInFolder(const QString& folder, Profile resolved, const QString& source);

// Builds a lesson and the harness from the sources inside the app.
[[nodiscard]] BuildPlan planLessonBuild(const QString& lessonId, const Profile& resolved, const Machine& machine);

// The resource folder with a lesson's source files.
[[nodiscard]] QString lessonSourceFolder(const QString& lessonId);

} // namespace warpdesk
