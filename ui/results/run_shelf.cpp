#include "ui/results/run_shelf.h"

#include "core/results/run_store.h"

namespace warpdesk {

RunShelf::RunShelf(RunsModel& model, QObject* parent)
    : QObject(parent)
    , m_model(model)
{
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_settle, qOverload<>(&QTimer::start));
    connect(&m_settle, &QTimer::timeout, this, &RunShelf::refresh);
    connect(&model, &RunsModel::renameRequested, this, &RunShelf::rename, Qt::QueuedConnection);
}

RunShelf::Changes RunShelf::findChanges(const Stamps& known, bool isFirst)
{
    if (isFirst) {
        QDir().mkpath(keptRuns().folder()); // so that it can be watched
        keptRuns().cleanUp();
    }
    Changes changes;
    QStringList changed;
    for (const QString& path : keptRuns().paths()) {
        changes.stamps[path] = QFileInfo(path).lastModified();
        if (changes.stamps[path] != known.value(path))
            changed << path;
    }
    changes.loaded = loadKeptRuns(changed);
    changes.loaded.skipped.removeIf([](const SkippedFile& file) { return !QFile::exists(file.path); }); // just deleted
    if (isFirst)
        changes.loaded.entries << recordedEntries();
    return changes;
}

void RunShelf::refresh()
{
    m_isStale = m_isRefreshing;
    if (!std::exchange(m_isRefreshing, true))
        m_background.run([known = m_stamps, isFirst = !m_hasRefreshed] { return findChanges(known, isFirst); },
            [this](const Changes& changes) { apply(changes); });
}

void RunShelf::apply(const Changes& changes)
{
    m_isRefreshing = false;
    QStringList gone;
    for (const RunEntry& entry : m_model.entries())
        if (entry.source == RunEntry::Provenance::Kept && !changes.stamps.contains(entry.path)
            && !QFile::exists(entry.path))
            gone << entry.path;
    m_model.remove(gone);
    m_model.add(changes.loaded.entries);
    m_stamps = changes.stamps;
    if (!changes.loaded.skipped.isEmpty())
        emit skipped(changes.loaded.skipped);
    const bool isFirst = !std::exchange(m_hasRefreshed, true);
    if (isFirst)
        m_watcher.addPath(keptRuns().folder());
    emit refreshed();
    if (m_isStale || isFirst) // something may have changed while it looked
        refresh();
}

void RunShelf::open(const QStringList& paths)
{
    emit announced(tr("Opening…"));
    m_background.run([paths] { return openRuns(paths); },
        [this](LoadedRuns loaded) {
            for (RunEntry& entry : loaded.entries)
                if (m_stamps.contains(entry.path))
                    entry.source = RunEntry::Provenance::Kept;
            m_model.add(loaded.entries);
            emit skipped(loaded.skipped);
            emit announced(
                tr("Runs opened: %1. Files skipped: %2.").arg(loaded.entries.size()).arg(loaded.skipped.size()));
            if (!loaded.entries.isEmpty())
                emit opened(loaded.entries);
        },
        [this](const QString& reason) {
            emit announced({});
            emit refused(reason);
        });
}

void RunShelf::rename(RunEntry entry, const QString& name)
{
    try {
        entry.run.name = checkedRunName(name);
        entry.name = entryFor(entry.run).name;
        if (entry.source == RunEntry::Provenance::Kept)
            renameKeptRun(entry.path, name);
        else
            emit announced(tr("Renamed on this page only. The file stays as it was."));
        m_model.add({entry});
    } catch (const InputError& error) {
        emit refused(error.message());
    }
}

void RunShelf::remove(const QList<RunEntry>& entries)
{
    Removal removal;
    QStringList paths;
    try {
        for (const RunEntry& entry : entries) {
            if (entry.source == RunEntry::Provenance::Recorded)
                continue;
            if (entry.source == RunEntry::Provenance::Kept)
                keptRuns().moveToTrash(entry.path);
            removal.entries << entry;
            paths << entry.path;
        }
    } catch (const InputError& error) {
        emit refused(error.message());
    }
    if (paths.isEmpty())
        return;
    removal.ticked = m_model.ticked();
    m_removals << removal;
    m_model.remove(paths);
    const bool onlyOpened = std::ranges::count(removal.entries, RunEntry::Provenance::Kept, &RunEntry::source) == 0;
    emit announced((onlyOpened ? tr("Taken off this page: %1. The files stay where they are.")
                               : tr("Runs deleted: %1. Undo brings them back."))
                       .arg(paths.size()));
}

void RunShelf::undoRemoval()
{
    if (!canUndo())
        return;
    Removal removal = m_removals.takeLast();
    QString failure;
    removal.entries.removeIf([&failure](const RunEntry& entry) {
        try {
            if (entry.source == RunEntry::Provenance::Kept)
                keptRuns().restoreFromTrash(entry.path);
            return false;
        } catch (const InputError& error) {
            failure = error.message();
            return true;
        }
    });
    m_model.add(removal.entries);
    m_model.setTicked(removal.ticked + m_model.ticked());
    emit announced(tr("Runs brought back: %1.").arg(removal.entries.size()));
    if (!failure.isEmpty())
        emit refused(failure);
}

} // namespace warpdesk
