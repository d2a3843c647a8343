#include "ui/doctor/install_dialog.h"

#include "core/install/toolkit_store.h"
#include "ui/widgets/command_view.h"
#include "ui/widgets/findings_view.h"
#include "ui/widgets/parts.h"

#include <QProgressBar>

namespace warpdesk {

InstallDialog::InstallDialog(Workspace& workspace, QWidget* parent)
    : QDialog(parent)
    , m_workspace(workspace)
    , m_job(workspace.jobs().start(std::make_unique<InstallJob>(*workspace.scanner().system()), *this))
    , m_headline(paragraph(tr("Asking conda-forge which toolkit suits this machine…"), Text::Strong))
    , m_text(paragraph(tr("Nothing is installed until you have seen its size."), Text::Muted))
    , m_progress(named(new QProgressBar, "installProgress", tr("Progress")))
    , m_findings(named(new FindingsView, "installFindings", tr("What went wrong")))
    , m_command(new CommandView(tr("The command")))
    , m_cancel(named(new QPushButton(tr("Cancel")), "cancelInstall", tr("Cancel")))
    , m_install(named(primaryButton(tr("Install")), "install", tr("Install")))
{
    setObjectName("installDialog");
    setWindowTitle(tr("Install a CUDA toolkit"));
    setAttribute(Qt::WA_DeleteOnClose);
    if (workspace.jobs().isHeldUp(*m_job))
        m_headline->setText(tr("Waiting for the running job to end…"));
    m_progress->setTextVisible(false);
    m_progress->setRange(0, 0);
    m_install->setEnabled(false);
    setLayout(
        column({m_headline, m_text, m_findings, m_progress, m_command, row({Stretch{}, m_cancel, m_install})}, 12));
    m_command->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    m_command->setMinimumHeight(6 * fontMetrics().height());
    layout()->setContentsMargins(pageMargin, pageMargin, pageMargin, pageMargin);
    resize(38 * fontMetrics().height(), 18 * fontMetrics().height());

    connect(m_cancel, &QPushButton::clicked, this, &InstallDialog::reject);
    connect(m_install, &QPushButton::clicked, this, &InstallDialog::install);
    connect(m_findings, &FindingsView::fixRequested, this, [this] { // "Look again", for conda
        reject();
        emit m_workspace.installRequested();
    });
    connect(m_job, &Job::changed, this, [this] { showPlan(m_job->result().plan.value()); });
    connect(m_job, &Job::progressed, this, [this](const Progress& progress) {
        m_progress->setValue(progress.done);
        if (!m_isClosing)
            m_text->setText(describeProgress(progress));
    });
    connect(m_job, &Job::finished, this, &InstallDialog::conclude);
    m_cancel->setFocus();
}

void InstallDialog::reject()
{
    if (m_job == nullptr) {
        QDialog::reject();
        return;
    }
    m_isClosing = true;
    m_job->cancel();
    m_text->setText(tr("Cancelling, and removing what was fetched…"));
    m_cancel->setEnabled(false);
    m_install->setEnabled(false);
}

void InstallDialog::showPlan(const InstallPlan& plan)
{
    if (m_isClosing)
        return;
    m_headline->setText(describePlan(plan));
    m_text->setText(tr("It comes from conda-forge under NVIDIA's licence, and goes into %1. It needs no root, and can "
                       "be removed again on the Doctor page, under Toolkit.")
                        .arg(ToolkitStore::folderFor(plan.toolkit)));
    m_command->setText(plan.command.toShell());
    m_progress->hide();
    m_install->setEnabled(true);
    m_install->setFocus();
}

void InstallDialog::install()
{
    m_cancel->setFocus();
    m_install->setEnabled(false);
    m_install->setText(tr("Installing…"));
    m_progress->setRange(0, 100);
    m_progress->setValue(0);
    m_progress->show();
    m_job->proceed();
}

void InstallDialog::conclude()
{
    const InstallJob& job = *std::exchange(m_job, nullptr);
    const Installation& installation = job.result();
    if (!installation.nvcc.isEmpty())
        m_workspace.usePair(installation.nvcc);
    if (!installation.nvcc.isEmpty() && job.findings().isEmpty()) {
        accept();
    } else if (m_isClosing) {
        reject();
    } else {
        for (QWidget* part : std::initializer_list<QWidget*>{m_headline, m_text, m_progress, m_install})
            part->hide();
        m_findings->setFindings(job.findings());
        if (installation.commands.isEmpty()) // or else they take the spare room
            qobject_cast<QBoxLayout*>(layout())->insertStretch(layout()->count() - 1, 1);
        m_command->setText((installation.commands.join('\n') + '\n' + installation.output).trimmed());
        m_command->setVisible(!installation.commands.isEmpty());
        m_cancel->setText(tr("Close"));
    }
}

} // namespace warpdesk
