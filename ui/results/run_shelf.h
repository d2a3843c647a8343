#pragma once

#include "core/base/background.h"
#include "core/results/run_loading.h"
#include "ui/results/runs_model.h"
#include "ui/widgets/delay.h"

#include <QFileSystemWatcher>

namespace warpdesk {

// Keeps a RunsModel in step with the disk: the kept Runs, which another Warpdesk may change, and those that were
// opened, whose files are only ever read.
class RunShelf : public QObject {
    Q_OBJECT

public:
    RunShelf(RunsModel& model, QObject* parent);

    // Loads the kept Runs that have changed. From the first call on, their folder is watched.
    void refresh();
    void open(const QStringList& paths);
    void rename(RunEntry entry, const QString& name);
    // Kept ones go to the trash, and opened ones only off the page. Recorded ones stay.
    void remove(const QList<RunEntry>& entries);
    void undoRemoval();
    [[nodiscard]] bool canUndo() const { return !m_removals.isEmpty(); }

signals:
    void refreshed();
    void opened(const QList<warpdesk::RunEntry>& entries);
    void skipped(const QList<warpdesk::SkippedFile>& files);
    void announced(const QString& text);
    void refused(const QString& reason);

private:
    using Stamps = QHash<QString, QDateTime>; // when each file was written, by its path

    struct Changes {
        Stamps stamps;
        LoadedRuns loaded;
    };

    struct Removal {
        QList<RunEntry> entries;
        QStringList ticked;
    };

    [[nodiscard]] static Changes findChanges(const Stamps& known, bool isFirst);
    void apply(const Changes& changes);

    RunsModel& m_model;
    Stamps m_stamps;
    bool m_hasRefreshed = false;
    bool m_isRefreshing = false;
    bool m_isStale = false;
    QList<Removal> m_removals;
    QFileSystemWatcher m_watcher;
    Delay m_settle{std::chrono::milliseconds(150)};
    Background m_background;
};

} // namespace warpdesk
