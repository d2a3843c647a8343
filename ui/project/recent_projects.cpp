#include "ui/project/recent_projects.h"

#include "ui/settings.h"

namespace warpdesk {

constexpr json::Format recentFormat{"warpdesk-recent-projects", 1};
constexpr qsizetype mostRemembered = 20;

QList<RecentProject> restoreRecentProjects(const QByteArray& stored)
{
    return json::read<QList<RecentProject>>(json::openDocument(stored, recentFormat)["projects"]);
}

QList<RecentProject> recentProjects()
{
    try {
        return restoreRecentProjects(settings::recentProjects());
    } catch (const InputError&) { // there are none yet
        return {};
    }
}

RecentProject recentProject(const QString& path)
{
    const QList<RecentProject> all = recentProjects();
    const auto found = std::ranges::find(all, path, &RecentProject::path);
    return found != all.end() ? *found : RecentProject{path};
}

void rememberProject(const RecentProject& project)
{
    QList<RecentProject> all = recentProjects();
    all.removeIf([&](const RecentProject& other) { return other.path == project.path; });
    all.prepend(project);
    settings::setRecentProjects(
        json::indented(json::document({{"projects", json::write(all.mid(0, mostRemembered))}}, recentFormat)));
}

} // namespace warpdesk
