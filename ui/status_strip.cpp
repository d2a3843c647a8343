#include "ui/status_strip.h"

#include "ui/widgets/parts.h"

#include <QProgressBar>

namespace warpdesk {

StatusStrip::StatusStrip(Workspace& workspace)
    : m_progress(named(new QProgressBar, "progress", tr("Progress")))
    , m_text(named(new ElidedLabel, "status"))
    , m_cancel(named(new QPushButton(tr("Cancel")), "cancel", tr("Cancel the run")))
{
    setObjectName("statusStrip");
    m_progress->setTextVisible(false);
    m_progress->setFixedWidth(200);
    m_cancel->setShortcut(Qt::Key_Escape);
    QSizePolicy keepsItsRoom(QSizePolicy::Fixed, QSizePolicy::Fixed);
    keepsItsRoom.setRetainSizeWhenHidden(true); // or the page above would jump
    m_cancel->setSizePolicy(keepsItsRoom);
    connect(m_cancel, &QPushButton::clicked, &workspace, &Workspace::cancelAll);
    const JobRunner& jobs = workspace.jobs();
    connect(&jobs, &JobRunner::progressed, this, &StatusStrip::showProgress);
    connect(&jobs, &JobRunner::drained, this, [this, &workspace](const QString& summary) {
        if (!workspace.remote() || !workspace.isScanning()) // or else the scan still needs its Cancel
            endProgress(summary);
    });
    connect(&workspace.scanner(), &PlaceScanner::remoteScanProgressed, this, [this, &jobs](const Progress& progress) {
        if (!jobs.isBusy())
            showProgress(progress);
    });
    connect(&workspace.scanner(), &PlaceScanner::remoteScanEnded, this, [this, &jobs](const QString& summary) {
        if (!jobs.isBusy())
            endProgress(summary);
    });

    setLayout(row({m_progress, m_text, m_cancel}, 12));
    layout()->setContentsMargins(pageMargin, 3, pageMargin, 3);
    endProgress(tr("Ready"));
}

void StatusStrip::announce(const QString& text)
{
    m_text->setText(text);
}

void StatusStrip::showProgress(const Progress& progress)
{
    announce(describeProgress(progress));
    m_progress->setRange(0, progress.steps());
    m_progress->setValue(progress.done);
    m_progress->show();
    m_cancel->show();
}

void StatusStrip::endProgress(const QString& text)
{
    if (!text.isEmpty() || !m_progress->isHidden()) // a job that showed no progress leaves the line as it is
        announce(text);
    m_progress->hide();
    m_cancel->hide();
}

} // namespace warpdesk
