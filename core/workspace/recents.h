#pragma once

#include "core/workspace/settings.h"

// The projects and the other machines that the user has worked with. Each list has the latest first.
namespace warpdesk {

[[nodiscard]] QList<RecentProject> recentProjects();
// A project that is not among the recent ones comes with no input.
[[nodiscard]] RecentProject recentProject(const QString& path);
void rememberProject(const RecentProject& project);
// Where the last project was made, or else where the first one goes.
[[nodiscard]] QString projectsFolder();

[[nodiscard]] QList<Remote> knownRemotes();
// The known machines, and WSL where there may be one.
[[nodiscard]] QList<Remote> offeredRemotes();
// Replaces any known machine with the same title.
void rememberRemote(const Remote& remote);
void forgetRemote(const Remote& remote);

} // namespace warpdesk
