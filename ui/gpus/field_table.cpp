#include "ui/gpus/field_table.h"

#include "core/machine/gpu_fields.h"
#include "ui/widgets/parts.h"

#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QShortcut>
#include <QTableView>

namespace warpdesk {

FieldTable::FieldTable()
    : m_gpu(named(comboBox(), "describedGpu", tr("GPU to describe")))
    , m_table(named(new QTableView, "fields", tr("Every field")))
{
    m_fields.setHorizontalHeaderLabels({tr("Group"), tr("Field"), tr("Value"), tr("What it means")});
    m_matches.setSourceModel(&m_fields);
    m_matches.setFilterKeyColumn(-1);
    m_matches.setFilterCaseSensitivity(Qt::CaseInsensitive);
    m_table->setModel(&m_matches);
    styleTable(m_table);
    m_table->horizontalHeader()->setStretchLastSection(true);
    m_gpu->setSizeAdjustPolicy(QComboBox::AdjustToContents);

    auto* search = named(new QLineEdit, "search", tr("Search the fields"));
    search->setPlaceholderText(tr("Search the fields"));
    search->addAction(themedIcon("search"), QLineEdit::LeadingPosition);
    search->setFixedWidth(18 * fontMetrics().height());
    QLabel* noMatch = label(tr("No field matches."), Text::Muted);
    noMatch->hide();
    new QShortcut(QKeySequence::Find, this, [search] { search->setFocus(); });
    connect(search, &QLineEdit::textChanged, this, [this, noMatch](const QString& text) {
        m_matches.setFilterFixedString(text.simplified());
        noMatch->setVisible(m_matches.rowCount() == 0);
    });
    connect(m_gpu, &QComboBox::currentIndexChanged, this, &FieldTable::showGpu);
    setLayout(column({row({search, m_gpu, noMatch, Stretch{}}), m_table}));
}

void FieldTable::setMachine(const Machine& machine)
{
    m_gpu->clear();
    m_machine = machine;
    for (const Gpu& gpu : machine.gpus)
        m_gpu->addItem(tr("GPU %1: %2").arg(gpu.index).arg(gpu.name));
    m_gpu->setVisible(machine.gpus.size() > 1);
}

void FieldTable::showGpu(int index)
{
    m_fields.setRowCount(0);
    if (index < 0)
        return;
    for (const GpuField& field : describeGpu(m_machine.gpus[index], m_machine)) {
        QList<QStandardItem*> cells;
        for (const QString& text : {field.group, field.label, field.value, field.explanation})
            cells << new QStandardItem(text);
        cells.last()->setToolTip(plainToolTip(field.explanation));
        m_fields.appendRow(cells);
    }
    // Not measured from the contents, which would stall the window.
    const std::array widthsInLines{7, 15, 13};
    for (std::size_t section = 0; section < widthsInLines.size(); ++section)
        m_table->setColumnWidth(static_cast<int>(section), widthsInLines.at(section) * fontMetrics().height());
}

} // namespace warpdesk
