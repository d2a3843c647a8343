#include "ui/project/kernels_view.h"

#include "core/base/units.h"
#include "core/job/background_job.h"
#include "ui/editor/code_view.h"
#include "ui/widgets/findings_view.h"
#include "ui/widgets/parts.h"

#include <QFileInfo>
#include <QHeaderView>
#include <QTabBar>
#include <QTableWidget>

namespace warpdesk {

constexpr int mostRowsShown = 4;

KernelsView::KernelsView(JobRunner& jobs)
    : m_jobs(jobs)
    , m_headline(named(paragraph({}, Text::Muted), "kernelsHeadline"))
    , m_findings(named(new FindingsView(8 * fontMetrics().height()), "kernelFindings", tr("What went wrong")))
    , m_table(named(new QTableWidget, "kernels", tr("Kernels")))
    , m_forms(named(flatTabs(), "kernelForms", tr("PTX or SASS")))
    , m_code(named(new CodeView, "kernelCode", tr("The kernel's code")))
    , m_details(new QWidget)
{
    const QList<std::pair<QString, QString>> columns{{tr("Kernel"), {}},
        {tr("Registers per thread"),
            tr("The more registers a kernel uses, the fewer threads fit on a multiprocessor.")},
        {tr("Shared memory per block"), tr("Declared with a fixed size. A launch may add more.")},
        {tr("Stack per thread"), tr("Local arrays and spills, which live in slow global memory.")},
        {tr("Spills"), tr("Values that did not fit in registers, and went to slow memory. Zero is best.")}};
    m_table->setColumnCount(static_cast<int>(columns.size()));
    for (int index = 0; index < columns.size(); ++index) {
        m_table->setHorizontalHeaderItem(index, new QTableWidgetItem(columns[index].first + "   "));
        m_table->horizontalHeaderItem(index)->setToolTip(columns[index].second);
    }
    styleTable(m_table);
    m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_table->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_forms->addTab(tr("PTX"));
    m_forms->addTab(tr("SASS"));
    m_forms->setTabToolTip(0, tr("The portable assembly that nvcc writes"));
    m_forms->setTabToolTip(1, tr("The machine code that this GPU runs"));
    m_code->setReadOnly(true);
    m_code->setFocusPolicy(Qt::ClickFocus);

    QToolButton* commands = copyButton(tr("Copy the commands"), [this] { return m_report.commands.join('\n'); });
    commands->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_details->setLayout(column({m_table, row({m_forms, Stretch{}, commands}), m_code}, 4));
    setLayout(column({card(column({m_headline, m_findings, Grow{m_details, 1000}, Stretch{}}))}));
    connect(m_table, &QTableWidget::currentCellChanged, this, &KernelsView::showCode);
    connect(m_forms, &QTabBar::currentChanged, this, &KernelsView::showCode);
    connect(m_findings, &FindingsView::fixRequested, this, &KernelsView::fixRequested);
}

void KernelsView::showMessage(const QString& text)
{
    if (m_job) {
        m_job->disconnect(this);
        m_job->cancel();
    }
    m_headline->setText(text);
    m_findings->setFindings({});
    m_details->hide();
}

void KernelsView::inspect(
    const QString& file, const QString& folder, const Profile& resolved, std::optional<ComputeCapability> gpu)
{
    const QString name = QFileInfo(file).fileName();
    showMessage(tr("Compiling %1…").arg(name));
    const auto compile = [=] { return inspectKernels(file, folder, resolved, gpu); };
    auto* job = m_jobs.start(std::make_unique<BackgroundJob<KernelReport>>(compile), *this, JobRunner::Priority::Idle);
    m_job = job;
    connect(job, &Job::finished, this, [this, job, name] {
        if (job->outcome() == Outcome::Completed)
            showReport(job->result(), name);
        else
            showMessage(
                adviceFor(job->isCancelled() ? makeFinding(FindingId::ProjectCancelled) : job->findings().first())
                    .seen);
    });
}

void KernelsView::showReport(const KernelReport& report, const QString& fileName)
{
    m_report = report;
    if (hasBlocker(report.findings))
        m_headline->setText(tr("These figures come from nvcc, which could not compile %1.").arg(fileName));
    else if (report.kernels.isEmpty())
        m_headline->setText(tr("%1 has no kernel. Open another .cu file under Code. A template kernel is listed only "
                               "if the code launches it.")
                                .arg(fileName));
    else
        m_headline->setText(tr("The kernels in %1, compiled for sm_%2.").arg(fileName, report.architecture.toString()));

    const auto bytes
        = [](qint64 count) { return count == 0 ? tr("None") : tr("%1 bytes").arg(formatExactCount(count)); };
    m_table->setRowCount(0);
    for (const KernelFacts& kernel : report.kernels) {
        const int index = m_table->rowCount();
        m_table->insertRow(index);
        const QStringList cells{kernel.name, QString::number(kernel.registers), bytes(kernel.sharedBytes),
            bytes(kernel.stackBytes),
            kernel.spillStoreBytes + kernel.spillLoadBytes == 0
                ? tr("None")
                : tr("%1 stored, %2 loaded").arg(bytes(kernel.spillStoreBytes), bytes(kernel.spillLoadBytes))};
        for (int cell = 0; cell < cells.size(); ++cell)
            m_table->setItem(index, cell, new QTableWidgetItem(cells[cell]));
        m_table->item(index, 0)->setToolTip(plainToolTip(kernel.name));
    }
    m_table->setFixedHeight(
        (std::min(m_table->rowCount(), mostRowsShown) + 1) * m_table->verticalHeader()->defaultSectionSize() + 12);
    m_table->setCurrentCell(0, 0);
    m_details->setVisible(!report.kernels.isEmpty());
    showCode();
}

void KernelsView::showCode()
{
    const KernelFacts kernel = m_report.kernels.value(m_table->currentRow());
    const bool showsSass = m_forms->currentIndex() == 1;
    m_code->setText(showsSass ? kernel.sass : kernel.ptx);
    m_findings->setFindings(showsSass || hasBlocker(m_report.findings) ? m_report.findings : QList<Finding>());
}

} // namespace warpdesk
