#pragma once

#include "core/project/project.h"

// The programs that build projects: CMake, make, MSBuild and qmake.
namespace warpdesk {

[[nodiscard]] QString toolOf(BuildSystem system);
// Its name if it is on PATH, or its path in the Visual Studio of `hostCompiler`. Empty if there is none.
[[nodiscard]] QString findBuildTool(const QString& name, const QString& hostCompiler = {});
[[nodiscard]] QString findBuildTool(BuildSystem system, const QString& hostCompiler = {});
// The start of a command for the project's build tool, which will find the Profile's toolkit first.
[[nodiscard]] Command buildToolCommand(const Project& project, const Profile& resolved, const QString& tool);

} // namespace warpdesk
