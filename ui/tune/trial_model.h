#pragma once

#include "core/tune/trial_table.h"

#include <QAbstractTableModel>

namespace warpdesk {

// A TrialTable for a QTableView.
class TrialModel : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    // Keeps the order that the user chose, even if a column has come or gone.
    void setTuning(const Tuning& tuning);
    [[nodiscard]] const TrialTable& table() const { return m_table; }
    [[nodiscard]] int sortedColumn() const;
    [[nodiscard]] Qt::SortOrder sortOrder() const { return m_order; }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int column, Qt::SortOrder order) override;

private:
    [[nodiscard]] QVariant alignmentOf(int column) const;

    TrialTable m_table;
    std::optional<TrialTable::Column> m_sortedBy; // none for the order of merit
    Qt::SortOrder m_order = Qt::AscendingOrder;
};

} // namespace warpdesk
