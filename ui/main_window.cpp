#include "ui/main_window.h"

#include "ui/doctor/doctor_page.h"
#include "ui/doctor/install_dialog.h"
#include "ui/gpus/gpus_page.h"
#include "ui/lessons/lessons_page.h"
#include "ui/presenter/presenter.h"
#include "ui/profile/profile_bar.h"
#include "ui/project/project_page.h"
#include "ui/results/results_page.h"
#include "ui/side_bar.h"
#include "ui/status_strip.h"
#include "ui/widgets/page_stack.h"
#include "ui/widgets/parts.h"

#include <QCloseEvent>
#include <QMimeData>
#include <QShortcut>

namespace warpdesk {
namespace {

// Those that may be Runs, or hold some.
QStringList runPathsIn(const QMimeData& dropped)
{
    QStringList paths;
    for (const QUrl& url : dropped.urls())
        if (const QFileInfo file(url.toLocalFile()); file.isDir() || file.suffix().toLower() == "json")
            paths << file.filePath();
    return paths;
}

} // namespace

MainWindow::MainWindow(Workspace& workspace)
    : m_project(new ProjectPage(workspace))
{
    setWindowTitle(tr("Warpdesk"));
    auto* sideBar = new SideBar;
    auto* profileBar = new ProfileBar(workspace);
    auto* pages = new PageStack;
    auto* gpus = new GpusPage(workspace);
    auto* doctor = new DoctorPage(workspace);
    auto* lessons = new LessonsPage(workspace);
    auto* results = new ResultsPage;
    auto* status = new StatusStrip;

    const auto addPage = [=](QWidget* page, const QString& icon, const QString& title) {
        pages->addWidget(page);
        sideBar->addPage(icon, title);
    };
    addPage(gpus, "gpu", tr("GPUs"));
    addPage(doctor, "doctor", tr("Doctor"));
    addPage(m_project, "project", tr("Project"));
    addPage(lessons, "lessons", tr("Lessons"));
    addPage(results, "results", tr("Results"));
    const auto openLessons = [=] { sideBar->choosePage(pages->indexOf(lessons)); };
    const auto openDoctor = [=] { sideBar->choosePage(pages->indexOf(doctor)); };

    connect(sideBar, &SideBar::pageChosen, pages, &QStackedWidget::setCurrentIndex);
    connect(gpus, &GpusPage::lessonsRequested, this, openLessons);
    connect(gpus, &GpusPage::recordedRunRequested, this, [=] {
        openLessons();
        lessons->showRecordedRun();
    });
    connect(gpus, &GpusPage::announced, status, &StatusStrip::announce);
    connect(gpus, &GpusPage::doctorRequested, this, openDoctor);
    connect(doctor, &DoctorPage::lessonsRequested, this, openLessons);
    connect(doctor, &DoctorPage::announced, status, &StatusStrip::announce);
    connect(doctor, &DoctorPage::progressed, status, &StatusStrip::showProgress);
    connect(doctor, &DoctorPage::checkEnded, status, &StatusStrip::endProgress);
    connect(doctor, &DoctorPage::healthChanged, this,
        [=](const QIcon& icon, const QString& meaning) { sideBar->setBadge(pages->indexOf(doctor), icon, meaning); });
    connect(&workspace, &Workspace::installRequested, this, [=, this, &workspace] {
        auto* dialog = new InstallDialog(workspace, this);
        connect(dialog, &QDialog::accepted, this, [=] {
            openDoctor();
            doctor->openLink(Link::Toolkit);
        });
        dialog->open();
    });
    connect(lessons, &LessonsPage::projectRequested, this, [=, this](const QString& templateId) {
        sideBar->choosePage(pages->indexOf(m_project));
        m_project->newProject(templateId);
    });
    // One thing runs at a time, so that nothing spoils its times.
    const auto progress = [=, this](auto*... others) {
        return [=, this](const QString& text, int done, int total) {
            m_hasJob = true;
            doctor->setHeld(true);
            (others->setHeld(true), ...);
            status->showProgress(text, done, total);
        };
    };
    const auto ending = [=, this](auto*... others) {
        return [=, this](const QString& summary) {
            m_hasJob = false;
            status->endProgress(summary);
            (others->setHeld(false), ...);
            doctor->setHeld(false);
        };
    };
    connect(lessons, &LessonsPage::progressed, status, progress(m_project, gpus));
    connect(lessons, &LessonsPage::runEnded, status, ending(m_project, gpus));
    connect(m_project, &ProjectPage::progressed, status, progress(lessons, gpus));
    connect(m_project, &ProjectPage::jobEnded, status, ending(lessons, gpus));
    connect(gpus, &GpusPage::progressed, status, progress(lessons, m_project));
    connect(gpus, &GpusPage::testEnded, status, ending(lessons, m_project));
    connect(status, &StatusStrip::cancelRequested, gpus, &GpusPage::cancelTest);
    connect(lessons, &LessonsPage::announced, status, &StatusStrip::announce);
    connect(m_project, &ProjectPage::announced, status, &StatusStrip::announce);
    connect(status, &StatusStrip::cancelRequested, m_project, &ProjectPage::cancelJob);
    connect(status, &StatusStrip::cancelRequested, doctor, &DoctorPage::cancelCheck);
    connect(status, &StatusStrip::cancelRequested, lessons, &LessonsPage::cancelRun);

    connect(results, &ResultsPage::announced, status, &StatusStrip::announce);
    connect(this, &MainWindow::pathsDropped, results, [=](const QStringList& paths) {
        sideBar->choosePage(pages->indexOf(results));
        results->open(paths);
    });
    connect(&workspace, &Workspace::remoteScanProgressed, status, [=, this](const Progress& soFar) {
        if (!m_hasJob)
            status->showProgress(describeProgress(soFar), 0, 0);
    });
    connect(&workspace, &Workspace::remoteScanEnded, status, [=, this, &workspace](const QString& summary) {
        if (m_hasJob)
            return;
        status->endProgress(summary);
        if (workspace.isUnreached() && hasBlocker(workspace.findings())) // where the whole Finding is
            sideBar->choosePage(pages->indexOf(gpus));
    });
    connect(status, &StatusStrip::cancelRequested, &workspace, &Workspace::cancelRemoteScan);
    new QShortcut(Qt::Key_F11, this, [=] {
        if (!presentWhatIsIn(*pages->currentWidget()))
            status->announce(tr("F11 presents a plot or a live demo, and this page shows neither yet."));
    });

    auto* work = column({profileBar, pages, status}, 0);
    work->setStretchFactor(pages, 1);
    setCentralWidget(new QWidget);
    centralWidget()->setLayout(row({sideBar, work}, 0));
    resize(1280, 720);
    setAcceptDrops(true);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    event->setAccepted(!runPathsIn(*event->mimeData()).isEmpty());
}

void MainWindow::dropEvent(QDropEvent* event)
{
    emit pathsDropped(runPathsIn(*event->mimeData()));
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(m_project->mayClose());
}

} // namespace warpdesk
