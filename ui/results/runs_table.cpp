#include "ui/results/runs_table.h"

#include "core/base/natural_order.h"
#include "ui/plots/chart_drawing.h"
#include "ui/widgets/parts.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QSortFilterProxyModel>

namespace warpdesk {

class RunsFilter final : public QSortFilterProxyModel {
public:
    RunsFilter(RunsModel& runs, QObject* parent)
        : QSortFilterProxyModel(parent)
        , m_runs(runs)
    {
        setSourceModel(&runs);
        setSortRole(RunsModel::sortRole);
    }

    void set(const QString& words, std::optional<RunEntry::Provenance> source)
    {
        m_words = words.simplified().split(' ', Qt::SkipEmptyParts);
        m_source = source;
        invalidate();
    }

protected:
    [[nodiscard]] bool filterAcceptsRow(int row, const QModelIndex& /*parent*/) const override
    {
        const RunEntry::Provenance source = m_runs.entries().at(row).source;
        QString text;
        for (int column = 0; column < RunsModel::ColumnCount && !m_words.isEmpty(); ++column)
            text += m_runs.index(row, column).data().toString() + ' ';
        return source == m_source.value_or(source) && std::ranges::all_of(m_words, [&](const QString& word) {
            return text.contains(word, Qt::CaseInsensitive);
        });
    }

    [[nodiscard]] bool lessThan(const QModelIndex& left, const QModelIndex& right) const override
    {
        if (const QVariant key = left.data(sortRole()); key.typeId() != QMetaType::QString)
            return key.toDouble() < right.data(sortRole()).toDouble();
        return m_natural(left.data().toString(), right.data().toString());
    }

private:
    const RunsModel& m_runs;
    QCollator m_natural = naturalOrder();
    QStringList m_words;
    std::optional<RunEntry::Provenance> m_source;
};

RunsTable::RunsTable(RunsModel& model)
    : m_runs(model)
    , m_filter(new RunsFilter(model, this))
{
    setModel(m_filter);
    styleTable(this);
    setSelectionBehavior(SelectRows);
    setEditTriggers(DoubleClicked);
    setIconSize(swatchSize);
    setSortingEnabled(true);
    sortByColumn(RunsModel::Started, Qt::DescendingOrder);
    const int digit = fontMetrics().horizontalAdvance('0');
    const std::array<int, RunsModel::ColumnCount> digits{32, 9, 13, 24, 11, 16, 16, 14};
    for (int column = 0; column < RunsModel::ColumnCount; ++column)
        setColumnWidth(column, digits.at(column) * digit);
    horizontalHeader()->setStretchLastSection(true);
}

void RunsTable::setFilter(const QString& words, std::optional<RunEntry::Provenance> source)
{
    m_filter->set(words, source);
}

const RunEntry& RunsTable::entryAt(int row) const
{
    return m_runs.entries().at(m_filter->mapToSource(m_filter->index(row, 0)).row());
}

QList<RunEntry> RunsTable::shownEntries() const
{
    QList<RunEntry> entries;
    for (int row = 0; row < m_filter->rowCount(); ++row)
        entries << entryAt(row);
    return entries;
}

QList<RunEntry> RunsTable::selectedEntries() const
{
    QList<RunEntry> entries;
    for (const QItemSelectionRange& range : selectionModel()->selection())
        for (int row = range.top(); row <= range.bottom() && range.left() == 0; ++row)
            entries << entryAt(row);
    return entries;
}

void RunsTable::renameCurrent()
{
    if (const QModelIndex name = currentIndex().siblingAtColumn(RunsModel::Name);
        name.flags().testFlag(Qt::ItemIsEditable))
        edit(name);
}

void RunsTable::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Space) {
        const QStringList selected = pathsOf(selectedEntries());
        const QSet<QString> chosen(selected.begin(), selected.end());
        QStringList others = m_runs.ticked();
        const bool allWereTicked
            = others.removeIf([&](const QString& path) { return chosen.contains(path); }) == chosen.size();
        m_runs.setTicked(allWereTicked ? others : m_runs.ticked() + selected);
    } else if (event->key() == Qt::Key_F2) {
        renameCurrent();
    } else if (event->matches(QKeySequence::Delete)) {
        emit deleteRequested();
    } else {
        QTableView::keyPressEvent(event);
    }
}

QStringList pathsOf(const QList<RunEntry>& entries)
{
    QStringList paths;
    for (const RunEntry& entry : entries)
        paths << entry.path;
    return paths;
}

} // namespace warpdesk
