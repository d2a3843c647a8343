#pragma once

#include "core/project/project_job.h"

// The projects and files that were opened, the latest first, each with what its program is given.
namespace warpdesk {

struct RecentProject {
    QString path;
    ProgramInput input = {};

    static void fields(auto& self, auto&& field)
    {
        field("path", self.path);
        field("input", self.input);
    }
};

// Throws InputError.
[[nodiscard]] QList<RecentProject> restoreRecentProjects(const QByteArray& stored);
[[nodiscard]] QList<RecentProject> recentProjects();
// An empty one if it is not among them.
[[nodiscard]] RecentProject recentProject(const QString& path);
void rememberProject(const RecentProject& project);

} // namespace warpdesk
