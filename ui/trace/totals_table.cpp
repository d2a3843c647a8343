#include "ui/trace/totals_table.h"

#include "core/trace/trace_words.h"
#include "ui/widgets/parts.h"

#include <QHeaderView>

namespace warpdesk {

class TotalsModel : public QAbstractTableModel {
public:
    TotalsModel(TotalsTable::Contents contents, QObject* parent)
        : QAbstractTableModel(parent)
        , m_contents(contents)
    {
    }

    void setTimeline(std::shared_ptr<const Timeline> timeline)
    {
        beginResetModel();
        m_timeline = std::move(timeline);
        m_totals = m_timeline ? m_timeline->study.totals : QList<ActivityTotal>();
        m_totals.removeIf([this](const ActivityTotal& total) {
            return m_timeline->study.operationOf(total).runsOnGpu() != (m_contents == TotalsTable::Contents::GpuWork);
        });
        m_headings = totalsHeadings(
            m_timeline ? m_timeline->study.trace : Trace(), m_contents == TotalsTable::Contents::GpuWork);
        endResetModel();
    }

    [[nodiscard]] int activityIn(const QModelIndex& index) const { return m_totals[index.row()].longest; }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_totals.size());
    }

    [[nodiscard]] int columnCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_headings.size());
    }

    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        if (orientation == Qt::Horizontal && role == Qt::TextAlignmentRole)
            return alignmentOf(section);
        return orientation == Qt::Horizontal && role == Qt::DisplayRole ? m_headings.value(section) : QVariant();
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override
    {
        const ActivityTotal& total = m_totals[index.row()];
        const auto text = [&] { return totalsRow(m_timeline->study, total).value(index.column()); };
        const bool namesKernel
            = index.column() == 0 && m_timeline->study.operationOf(total).kind == ActivityKind::Kernel;
        switch (role) {
        case Qt::DisplayRole:
            return text();
        case Qt::ToolTipRole:
            return plainToolTip(text());
        case Qt::TextAlignmentRole:
            return alignmentOf(index.column());
        case Qt::ForegroundRole:
            return namesKernel ? currentTheme().accent : QVariant();
        default:
            return {};
        }
    }

private:
    [[nodiscard]] static QVariant alignmentOf(int column)
    {
        const bool isText = column == 0 || column > totalsNumberColumns;
        return static_cast<int>(Qt::AlignVCenter | (isText ? Qt::AlignLeft : Qt::AlignRight));
    }

    TotalsTable::Contents m_contents;
    std::shared_ptr<const Timeline> m_timeline;
    QList<ActivityTotal> m_totals;
    QStringList m_headings;
};

TotalsTable::TotalsTable(Contents contents)
    : m_model(new TotalsModel(contents, this))
{
    setModel(m_model);
    styleTable(this);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setWordWrap(false);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Interactive);
    horizontalHeader()->setStretchLastSection(contents == Contents::GpuWork);
    horizontalHeader()->setResizeContentsPrecision(50);
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, [this](const QItemSelection& chosen) {
        if (!chosen.isEmpty())
            emit rowChosen(m_model->activityIn(chosen.first().topLeft()));
    });
    connect(this, &QTableView::activated, this,
        [this](const QModelIndex& index) { emit nameClicked(m_model->activityIn(index)); });
    connect(this, &QTableView::clicked, this, [this](const QModelIndex& index) {
        if (index.column() == 0)
            emit nameClicked(m_model->activityIn(index));
    });
}

void TotalsTable::setTimeline(std::shared_ptr<const Timeline> timeline)
{
    m_model->setTimeline(std::move(timeline));
    resizeColumnsToContents();
    for (int column = 1; column < model()->columnCount() - 1; ++column)
        setColumnWidth(column, columnWidth(column) + gap);
    setColumnWidth(0, std::min(columnWidth(0), 20 * fontMetrics().height()));
}

} // namespace warpdesk
