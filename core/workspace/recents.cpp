#include "core/workspace/recents.h"

#include <QDir>

namespace warpdesk {
namespace {

constexpr qsizetype maxRecentProjects = 20;
constexpr qsizetype maxKnownRemotes = 12;

QList<Remote> knownRemotesExcept(const Remote& remote)
{
    QList<Remote> known = knownRemotes();
    known.removeIf([&](const Remote& other) { return other.title() == remote.title(); });
    return known;
}

} // namespace

QList<RecentProject> recentProjects()
{
    return settings::recentProjects.get().value_or(QList<RecentProject>());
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
    settings::recentProjects.set(all.mid(0, maxRecentProjects));
}

QString projectsFolder()
{
    return settings::lastProjectsFolder.get().value_or(QDir::home().filePath("cuda-projects"));
}

QList<Remote> knownRemotes()
{
    return settings::remotes.get().value_or(QList<Remote>());
}

QList<Remote> offeredRemotes()
{
    QList<Remote> remotes = knownRemotes();
    if (platform::traits.hostsWsl && !remotes.contains(defaultWsl()))
        remotes << defaultWsl();
    return remotes;
}

void rememberRemote(const Remote& remote)
{
    settings::remotes.set((QList{remote} + knownRemotesExcept(remote)).mid(0, maxKnownRemotes));
}

void forgetRemote(const Remote& remote)
{
    settings::remotes.set(knownRemotesExcept(remote));
}

} // namespace warpdesk
