#pragma once

#include "core/retrofit/draft.h"

// .sln and .slnx files. Each of these throws InputError.
namespace warpdesk {

// The full paths of its .vcxproj files that are there.
[[nodiscard]] QStringList projectsIn(Draft& draft, const QString& solution);
// What the user's folder or file stands for.
[[nodiscard]] QStringList visualStudioProjects(Draft& draft);
// Those projects with their property sheets and sources, which may lie anywhere.
[[nodiscard]] QStringList filesOfVisualStudio(Draft& draft);
// Those that hold the project, in its folder or just above, or where the user pointed.
[[nodiscard]] QStringList solutionsOf(Draft& draft, const QString& project);
// Builds the projects in `converted` as x64, which they have just gained.
void addX64ToSolution(Draft& draft, const QString& solution, const QStringList& converted);

} // namespace warpdesk
