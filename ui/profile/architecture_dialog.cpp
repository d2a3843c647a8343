#include "ui/profile/architecture_dialog.h"

#include "ui/widgets/parts.h"

#include <QCheckBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QTableWidget>

namespace warpdesk {
namespace {

enum Column { NameColumn, MachineCodeColumn, PtxColumn, GenerationColumn, CardsColumn, ColumnCount };

} // namespace

ArchitectureDialog::ArchitectureDialog(Workspace& workspace, Subject subject, QWidget* parent)
    : ProfileDialog(workspace, subject, parent)
    , m_followGpu(new QCheckBox(tr("Follow the detected GPU")))
    , m_typed(named(new QLineEdit, "typedArchitectures", tr("Architectures, typed")))
    , m_table(named(new QTableWidget(0, ColumnCount), "architectureTable", tr("Architectures")))
{
    setWindowTitle(tr("Architectures"));
    if (const Toolkit* toolkit = machine().findToolkit(draft().nvcc))
        m_offered = toolkit->architectures;
    m_typed->setPlaceholderText(tr("86, 8.6, sm_86 or compute_86,sm_86"));
    fillTable();
    setEditor(
        column({paragraph(tr("Machine code runs at once, but only on its own generation of GPU. PTX is a portable form "
                             "that the driver compiles when the program starts, for that generation or any later one."),
                    Text::Muted),
                   row({m_followGpu, label(tr("or type:"), Text::Muted), m_typed}, 12), m_table},
            12));
    resize(800, 620);
    showTicks();
    showText();
    const Architecture first = tickedTargets().value(0).architecture;
    m_table->scrollToItem(
        m_table->item(static_cast<int>(m_offered.indexOf(first)), NameColumn), QAbstractItemView::PositionAtCenter);

    connect(m_typed, &QLineEdit::textEdited, this, [this](const QString& text) {
        edit([&](Profile& profile) { profile.targets = parseTargets(text); });
        showTicks();
    });
    connect(m_table, &QTableWidget::itemChanged, this, [this] {
        edit([this](Profile& profile) { profile.targets = tickedTargets(); });
        showTicks();
        showText();
    });
    connect(m_followGpu, &QCheckBox::clicked, this, [this](bool follows) {
        edit([&](Profile& profile) { profile.targets = follows ? QList<Target>() : tickedTargets(); });
        showTicks();
        showText();
    });
}

void ArchitectureDialog::fillTable()
{
    styleTable(m_table);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setHorizontalHeaderLabels(
        {tr("Target"), tr("Machine code"), tr("PTX"), tr("Generation"), tr("For example")});
    m_table->setRowCount(static_cast<int>(m_offered.size()));
    for (int index = 0; index < m_offered.size(); ++index) {
        const Architecture architecture = m_offered[index];
        QStringList remarks{findChip(architecture.capability).value_or(Chip{}).examples};
        if (architecture.scope != Architecture::Scope::Portable)
            remarks = {architecture.scope == Architecture::Scope::Exact
                    ? tr("This chip only, with all its special instructions")
                    : tr("This chip's family, with the instructions they share")};
        else if (std::ranges::find(machine().gpus, architecture.capability, &Gpu::capability) != machine().gpus.end())
            remarks << tr("your GPU");
        if (architecture.capability < oldestCurrentCapability)
            remarks << tr("deprecated");
        remarks.removeAll(QString());

        const QString name = "sm_" + architecture.toString();
        const QStringList cells{name, {}, {}, generationName(architecture.capability), remarks.join("  ·  ")};
        for (int cell = 0; cell < ColumnCount; ++cell)
            m_table->setItem(index, cell, new QTableWidgetItem(cells[cell]));
        m_table->item(index, MachineCodeColumn)->setData(Qt::AccessibleTextRole, tr("Machine code for %1").arg(name));
        m_table->item(index, PtxColumn)->setData(Qt::AccessibleTextRole, tr("PTX for %1").arg(name));
    }
    m_table->horizontalHeader()->setDefaultSectionSize(7 * fontMetrics().height());
    m_table->horizontalHeader()->setStretchLastSection(true);
}

QList<Target> ArchitectureDialog::tickedTargets() const
{
    QList<Target> targets;
    for (int index = 0; index < m_offered.size(); ++index) {
        const auto isTicked = [&](Column cell) { return m_table->item(index, cell)->checkState() == Qt::Checked; };
        if (isTicked(MachineCodeColumn) || isTicked(PtxColumn))
            targets.append({m_offered[index], isTicked(MachineCodeColumn), isTicked(PtxColumn)});
    }
    return targets;
}

void ArchitectureDialog::showTicks()
{
    const QSignalBlocker notAnEdit(m_table);
    const QList<Target> targets = resolveProfile(draft(), machine()).targets;
    for (int index = 0; index < m_offered.size(); ++index) {
        const auto target = std::ranges::find(targets, m_offered[index], &Target::architecture);
        const bool chosen = target != targets.end();
        m_table->item(index, MachineCodeColumn)
            ->setCheckState(chosen && target->machineCode ? Qt::Checked : Qt::Unchecked);
        m_table->item(index, PtxColumn)->setCheckState(chosen && target->ptx ? Qt::Checked : Qt::Unchecked);
    }
    m_followGpu->setChecked(draft().targets.isEmpty());
}

void ArchitectureDialog::showText()
{
    QStringList words;
    for (const Target& target : draft().targets)
        words << target.toString();
    m_typed->setText(words.join(", "));
}

} // namespace warpdesk
