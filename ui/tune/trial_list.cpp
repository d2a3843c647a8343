#include "ui/tune/trial_list.h"

#include "ui/tune/trial_model.h"
#include "ui/widgets/parts.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QScrollBar>

namespace warpdesk {

TrialList::TrialList()
    : m_model(new TrialModel(this))
{
    setModel(m_model);
    styleTable(this);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setAccessibleDescription(tr("Space sorts by the current column."));
    horizontalHeader()->setSectionsClickable(true);
    horizontalHeader()->setSortIndicatorShown(true);
    horizontalHeader()->setResizeContentsPrecision(40);
    connect(horizontalHeader(), &QHeaderView::sectionClicked, this, &TrialList::sortOn);
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, &TrialList::selectedTrialChanged);
}

void TrialList::showTuning(const Tuning& tuning)
{
    if (tuning.space != m_model->table().tuning().space)
        clearSelection();
    keepingPlace([&] { m_model->setTuning(tuning); });
    fitColumns();
}

void TrialList::fitColumns()
{
    const QList<TrialTable::Column>& columns = m_model->table().columns();
    // Beside the numbers there is no room for a sentence, and a row's cause is shown when it is selected.
    const bool hasNumbers = std::ranges::any_of(columns, &TrialTable::Column::isNumber);
    horizontalHeader()->setStretchLastSection(!hasNumbers);
    for (int index = 0; index < columns.size(); ++index) {
        const bool isCause = columns[index].field == TrialTable::Field::Cause;
        const int title = fontMetrics().horizontalAdvance(columns[index].title) + 2 * gap;
        setColumnHidden(index, isCause && hasNumbers);
        setColumnWidth(index, isCause ? title : std::max(title, sizeHintForColumn(index) + gap));
    }
}

void TrialList::sortOn(int column)
{
    const bool reverses = column == m_model->sortedColumn() && m_model->sortOrder() == Qt::AscendingOrder;
    keepingPlace([&] { m_model->sort(column, reverses ? Qt::DescendingOrder : Qt::AscendingOrder); });
}

void TrialList::keepingPlace(const std::function<void()>& change)
{
    const TuningTrial* selected = selectedTrial();
    const qint64 setting = selected != nullptr ? selected->setting : -1;
    const int column = std::max(currentIndex().column(), 0);
    const QPoint scrolled(horizontalScrollBar()->value(), verticalScrollBar()->value());
    change();
    horizontalHeader()->setSortIndicator(m_model->sortedColumn(), m_model->sortOrder());
    if (const qsizetype row = m_model->table().rowOf(setting); row >= 0)
        setCurrentIndex(m_model->index(static_cast<int>(row), std::min(column, m_model->columnCount({}) - 1)));
    horizontalScrollBar()->setValue(scrolled.x());
    verticalScrollBar()->setValue(scrolled.y());
}

void TrialList::selectSetting(qint64 setting)
{
    setCurrentIndex(m_model->index(static_cast<int>(m_model->table().rowOf(setting)), 0));
}

const TuningTrial* TrialList::selectedTrial() const
{
    const QModelIndexList selected = selectedIndexes();
    return selected.isEmpty() ? nullptr : &m_model->table().trialAt(selected.first().row());
}

void TrialList::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Space || !currentIndex().isValid()) {
        QTableView::keyPressEvent(event);
        return;
    }
    setCurrentIndex(currentIndex()); // which selects it, so that it is still current afterwards
    sortOn(currentIndex().column());
}

} // namespace warpdesk
