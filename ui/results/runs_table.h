#pragma once

#include "ui/results/runs_model.h"

#include <QTableView>

namespace warpdesk {

class RunsFilter;

// The Runs, sorted and filtered. Space ticks the selected rows, and F2 renames one.
class RunsTable : public QTableView {
    Q_OBJECT

public:
    explicit RunsTable(RunsModel& model);

    // Shows those that have every word, and come from there.
    void setFilter(const QString& words, std::optional<RunEntry::Provenance> source);
    // The Runs that the table shows, in its order.
    [[nodiscard]] QList<RunEntry> shownEntries() const;
    [[nodiscard]] QList<RunEntry> selectedEntries() const;
    void renameCurrent();

signals:
    void deleteRequested();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] const RunEntry& entryAt(int row) const;

    RunsModel& m_runs;
    RunsFilter* m_filter;
};

[[nodiscard]] QStringList pathsOf(const QList<RunEntry>& entries);

} // namespace warpdesk
