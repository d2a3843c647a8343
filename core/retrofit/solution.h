#pragma once

#include "core/retrofit/draft.h"

// .sln and .slnx files. Each of these throws InputError.
namespace warpdesk {

// The full paths of a solution's .vcxproj files that exist.
[[nodiscard]] QStringList projectsIn(Draft& draft, const QString& solution);
// The .vcxproj files that the user's folder or file stands for.
[[nodiscard]] QStringList visualStudioProjects(Draft& draft);
// The user's .vcxproj files with their property sheets and sources, which may lie anywhere.
[[nodiscard]] QStringList filesOfVisualStudio(Draft& draft);
// The solutions that hold the project, in its folder or just above, or where the user pointed.
[[nodiscard]] QStringList solutionsOf(Draft& draft, const QString& project);
// Builds the projects in `converted` as x64, which they have just gained.
void addX64ToSolution(Draft& draft, const QString& solution, const QStringList& converted);

} // namespace warpdesk
