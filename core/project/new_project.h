#pragma once

#include "core/findings/finding.h"
#include "core/project/templates.h"

namespace warpdesk {

enum class Studio { Vs2019, Vs2022, Vs2026 };
constexpr auto namesOf(Studio /*tag*/)
{
    using enum Studio;
    return enumNames<Studio>({{Vs2019, "2019"}, {Vs2022, "2022"}, {Vs2026, "2026"}});
}

struct NewProject {
    QString folder; // its last name is the project's
    Template origin;
    BuildSystem system = BuildSystem::Cmake;
    Studio studio = Studio::Vs2022;
    Profiles profiles = {};
    std::optional<BuildType> defaultType = {};
};

// The files of a new project, as a value that can be shown before anything is written.
struct ProjectPlan {
    QString folder;
    QList<SourceFile> files;
    QList<Finding> findings;
};

// Plans a project, and writes nothing. Throws InputError for a folder that is in use, and for a path or a flag that
// would not build.
[[nodiscard]] ProjectPlan planProject(const NewProject& wanted, const Machine& machine);
// Writes every file or none, and never over another. Throws InputError.
void createProject(const ProjectPlan& plan);

// The build system to offer first: CMake, unless this machine has only make, or is a Windows that can run kernels.
[[nodiscard]] BuildSystem defaultBuildSystem(const Machine& machine);
// The Visual Studio whose compiler this machine would use.
[[nodiscard]] Studio defaultStudio(const Machine& machine);
// The command that makes the same project, but for its Profile options.
[[nodiscard]] Command newCommandFor(const NewProject& wanted);

} // namespace warpdesk
