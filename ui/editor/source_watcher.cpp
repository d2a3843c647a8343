#include "ui/editor/source_watcher.h"

#include <QFileInfo>

namespace warpdesk {

SourceWatcher::SourceWatcher()
{
    connect(&m_settle, &QTimer::timeout, this, &SourceWatcher::look);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_settle, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_settle, qOverload<>(&QTimer::start));
}

void SourceWatcher::watch(const Project& project, const SourceState& sources)
{
    stop();
    m_project = project;
    m_sources = sources;
    look();
}

void SourceWatcher::stop()
{
    ++m_round;
    m_sources.reset();
    m_haveChanged = false;
    if (const QStringList paths = m_watcher.files() + m_watcher.directories(); !paths.isEmpty())
        m_watcher.removePaths(paths);
}

void SourceWatcher::look()
{
    if (!m_sources)
        return;
    // A file that is saved by renaming drops out of the watch, so all are added again.
    QSet<QString> paths{m_project.folder()};
    for (auto path = m_sources->keyBegin(); path != m_sources->keyEnd(); ++path)
        paths << *path << QFileInfo(*path).path();
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    if (!paths.isEmpty())
        m_watcher.addPaths(paths.values());
    m_background.run([project = m_project] { return sourceStateOf(project); },
        [this, round = ++m_round](const SourceState& now) {
            const bool differ = now != m_sources;
            if (round == m_round && std::exchange(m_haveChanged, differ) != differ)
                emit changed();
        });
}

} // namespace warpdesk
