#include "ui/tune/trial_model.h"

#include "core/tune/tuning_words.h"
#include "ui/style/fonts.h"
#include "ui/widgets/parts.h"

namespace warpdesk {

void TrialModel::setTuning(const Tuning& tuning)
{
    beginResetModel();
    m_table = TrialTable(tuning);
    if (const int column = sortedColumn(); column >= 0)
        m_table.sortBy(column, m_order);
    endResetModel();
}

int TrialModel::sortedColumn() const
{
    const QList<TrialTable::Column>& columns = m_table.columns();
    const auto sorted = std::ranges::find_if(columns, [this](const TrialTable::Column& column) {
        return m_sortedBy && column.field == m_sortedBy->field && column.title == m_sortedBy->title;
    });
    return sorted == columns.end() ? -1 : static_cast<int>(sorted - columns.begin());
}

void TrialModel::sort(int column, Qt::SortOrder order)
{
    if (column < 0 || column >= m_table.columns().size())
        return;
    beginResetModel();
    m_sortedBy = m_table.columns()[column];
    m_order = order;
    m_table.sortBy(column, order);
    endResetModel();
}

int TrialModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_table.rowCount());
}

int TrialModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_table.columns().size());
}

QVariant TrialModel::alignmentOf(int column) const
{
    return (Qt::AlignVCenter | (m_table.columns()[column].isNumber() ? Qt::AlignRight : Qt::AlignLeft)).toInt();
}

QVariant TrialModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const TuningTrial& trial = m_table.trialAt(index.row());
    const TrialTable::Field field = m_table.columns()[index.column()].field;
    if (role == Qt::DisplayRole)
        return m_table.cell(index.row(), index.column());
    if (role == Qt::ToolTipRole)
        return plainToolTip(describeTrialCause(trial));
    if (role == Qt::TextAlignmentRole)
        return alignmentOf(index.column());
    if (role == Qt::FontRole && leadOf(trial, m_table.tuning()) != Leader::None)
        return scaledFont(1, QFont::DemiBold);
    if (role == Qt::ForegroundRole && field == TrialTable::Field::Verdict && trial.verdict != TrialVerdict::Correct)
        return currentTheme().blocker;
    return {};
}

QVariant TrialModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= m_table.columns().size())
        return {};
    const TrialTable::Column& column = m_table.columns()[section];
    if (role == Qt::DisplayRole)
        return column.title;
    if (role == Qt::ToolTipRole)
        return plainToolTip(column.explanation);
    return role == Qt::TextAlignmentRole ? alignmentOf(section) : QVariant();
}

} // namespace warpdesk
