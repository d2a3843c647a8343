#pragma once

#include "core/results/comparison.h"

#include <QAbstractTableModel>

namespace warpdesk {

// Every Run on the Results page, which of them are ticked, and how those compare. A Run is known by its path.
class RunsModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Name, Time, Verdict, Hardware, Build, Position, Started, Work, ColumnCount };
    static constexpr int sortRole = Qt::UserRole;

    using QAbstractTableModel::QAbstractTableModel;

    // Adds Runs. Each replaces any that has the same path.
    void add(const QList<RunEntry>& entries);
    void remove(const QStringList& paths);
    void setTicked(const QStringList& paths);
    // Makes that Run the baseline, and ticks it.
    void setBaseline(const QString& path);
    void setSeries(const QString& series);

    [[nodiscard]] const QList<RunEntry>& entries() const { return m_entries; }
    [[nodiscard]] const QStringList& ticked() const { return m_ticked; }
    [[nodiscard]] QList<RunEntry> tickedEntries() const;
    [[nodiscard]] const QList<RunComparison>& comparisons() const { return m_comparisons; }
    // Sets the style of each Run's swatch, by the Run's path.
    void setStyles(const QHash<QString, int>& styles);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    void comparisonsChanged();
    void renameRequested(const warpdesk::RunEntry& entry, const QString& name);

private:
    void compare();
    void repaint();
    [[nodiscard]] QString textOf(const RunEntry& entry, const Placing* placing, Column column) const;
    [[nodiscard]] QVariant sortKeyOf(const RunEntry& entry, const Placing* placing, Column column) const;

    QList<RunEntry> m_entries;
    QStringList m_ticked;
    QString m_series;
    QString m_baseline;
    QList<RunComparison> m_comparisons;
    QHash<QString, Placing> m_placings; // of the ticked, by path
    QHash<QString, int> m_styles;
};

} // namespace warpdesk
