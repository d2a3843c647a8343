#pragma once

#include "core/findings/finding.h"
#include "core/profile/compatibility.h"
#include "core/profile/profile.h"
#include "core/run/lesson.h"

namespace warpdesk {

struct BenchProgram {
    QString path;
    Program program;
    QList<Lesson> lessons; // in teaching order
    QList<Lesson> cardTests;
    QList<Finding> findings; // why it could not be asked

    [[nodiscard]] DeviceCode deviceCode() const { return {program.cudaVersion, targetsInFlags(program.flags)}; }
    // Returns the lesson with this id. Throws InputError, which lists the lessons.
    [[nodiscard]] const Lesson& lesson(const QString& id) const;

    static void fields(auto& self, auto&& field)
    {
        field("path", self.path);
        field("program", self.program);
        field("lessons", self.lessons);
        field("cardTests", self.cardTests);
        field("findings", self.findings);
    }
};

// Asks a bench program to describe itself, which does not touch the GPU. It blocks.
[[nodiscard]] BenchProgram describeBenchProgram(const QString& path);
// The same for a user's program, with `shapes` in place of its own if there are any. Throws InputError if they do not
// have its dimensions.
[[nodiscard]] BenchProgram describeBenchProgram(Command program, const QList<QList<qint64>>& shapes = {});

// Returns the built-in program for a build type. The emulated ones lie beside `gpuProgram`. EmuChecked has none, and
// gets the one with the same default sizes.
[[nodiscard]] QString builtInProgramFor(const QString& gpuProgram, BuildType type);

} // namespace warpdesk
