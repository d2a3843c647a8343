#pragma once

#include "core/build/build.h"
#include "core/work/work_request.h"

// Where the program of a WorkRequest comes from. This is all that differs between a lesson, a project and a file.
namespace warpdesk {

struct ProgramSource {
    Profile profile; // resolved
    std::unique_ptr<BuildJob> job; // not started
    QStringList commands = {}; // for a job that does not announce its own
    QList<Finding> findings = {};
    Profiles resolved = {}; // for the further builds that checks of the user's code need
    QString sanitizer = {}; // compute-sanitizer, if a Check is to use it
};

// First brings a project's settings and its harness up to date, in `request` too. Throws InputError.
[[nodiscard]] ProgramSource prepareProgram(WorkRequest& request);

[[nodiscard]] Profile resolveLessonProfile(const WorkRequest& request);
// The build type whose programs let compute-sanitizer name a line.
[[nodiscard]] BuildType typeWithLines(const Project& project);

} // namespace warpdesk
