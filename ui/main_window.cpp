#include "ui/main_window.h"

#include "ui/doctor/doctor_page.h"
#include "ui/doctor/install_dialog.h"
#include "ui/gpus/gpus_page.h"
#include "ui/lessons/lessons_page.h"
#include "ui/presenter/presenter.h"
#include "ui/profile/profile_bar.h"
#include "ui/project/project_page.h"
#include "ui/results/results_page.h"
#include "ui/settings.h"
#include "ui/side_bar.h"
#include "ui/status_strip.h"
#include "ui/widgets/page_stack.h"
#include "ui/widgets/parts.h"

#include <QCloseEvent>
#include <QMimeData>
#include <QScreen>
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
    : m_workspace(workspace)
    , m_sideBar(new SideBar)
    , m_project(new ProjectPage(workspace))
    , m_lessons(new LessonsPage(workspace))
{
    setWindowTitle(tr("Warpdesk"));
    auto* profileBar = new ProfileBar(workspace);
    auto* pages = new PageStack;
    auto* gpus = new GpusPage(workspace);
    auto* doctor = new DoctorPage(workspace);
    auto* results = new ResultsPage;
    auto* status = new StatusStrip;

    const auto addPage = [=, this](QWidget* page, const QString& icon, const QString& title) {
        pages->addWidget(page);
        m_sideBar->addPage(icon, title);
    };
    addPage(gpus, "gpu", tr("GPUs"));
    addPage(doctor, "doctor", tr("Doctor"));
    addPage(m_project, "project", tr("Project"));
    addPage(m_lessons, "lessons", tr("Lessons"));
    addPage(results, "results", tr("Results"));
    connect(pages, &QStackedWidget::currentChanged, this,
        [=, this] { profileBar->setForOwnCode(pages->currentWidget() == m_project); });
    const auto openLessons = [=, this] { m_sideBar->choosePage(pages->indexOf(m_lessons)); };
    const auto openDoctor = [=, this] { m_sideBar->choosePage(pages->indexOf(doctor)); };

    connect(m_sideBar, &SideBar::pageChosen, pages, &QStackedWidget::setCurrentIndex);
    connect(m_sideBar, &SideBar::languageChosen, this, [=, this](Language language) {
        if (m_hasJob || m_workspace.isScanning())
            status->announce(tr("Another job is running. Wait for it, or cancel it."));
        else
            emit languageRequested(language);
    });
    connect(gpus, &GpusPage::firstRunRequested, this, [=, this] {
        openLessons();
        m_lessons->runFirstLesson();
    });
    connect(gpus, &GpusPage::recordedRunRequested, this, [=, this] {
        openLessons();
        m_lessons->showRecordedRun();
    });
    connect(gpus, &GpusPage::announced, status, &StatusStrip::announce);
    connect(gpus, &GpusPage::doctorRequested, this, openDoctor);
    connect(doctor, &DoctorPage::lessonsRequested, this, openLessons);
    connect(doctor, &DoctorPage::announced, status, &StatusStrip::announce);
    connect(doctor, &DoctorPage::progressed, status, &StatusStrip::showProgress);
    connect(doctor, &DoctorPage::checkEnded, status, &StatusStrip::endProgress);
    connect(doctor, &DoctorPage::healthChanged, this, [=, this](const QIcon& icon, const QString& meaning) {
        m_sideBar->setBadge(pages->indexOf(doctor), icon, meaning);
    });
    connect(&workspace, &Workspace::installRequested, this, [=, this, &workspace] {
        auto* dialog = new InstallDialog(workspace, this);
        connect(dialog, &QDialog::accepted, this, [=] {
            openDoctor();
            doctor->openLink(Link::Toolkit);
        });
        dialog->open();
    });
    connect(m_lessons, &LessonsPage::projectRequested, this, [=, this](const QString& templateId) {
        m_sideBar->choosePage(pages->indexOf(m_project));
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
    connect(m_lessons, &LessonsPage::progressed, status, progress(m_project, gpus));
    connect(m_lessons, &LessonsPage::runEnded, status, ending(m_project, gpus));
    connect(m_project, &ProjectPage::progressed, status, progress(m_lessons, gpus));
    connect(m_project, &ProjectPage::jobEnded, status, ending(m_lessons, gpus));
    connect(gpus, &GpusPage::progressed, status, progress(m_lessons, m_project));
    connect(gpus, &GpusPage::testEnded, status, ending(m_lessons, m_project));
    connect(status, &StatusStrip::cancelRequested, gpus, &GpusPage::cancelTest);
    connect(m_lessons, &LessonsPage::announced, status, &StatusStrip::announce);
    connect(m_project, &ProjectPage::announced, status, &StatusStrip::announce);
    connect(status, &StatusStrip::cancelRequested, m_project, &ProjectPage::cancelJob);
    connect(status, &StatusStrip::cancelRequested, doctor, &DoctorPage::cancelCheck);
    connect(status, &StatusStrip::cancelRequested, m_lessons, &LessonsPage::cancelRun);

    connect(results, &ResultsPage::announced, status, &StatusStrip::announce);
    connect(this, &MainWindow::pathsDropped, results, [=, this](const QStringList& paths) {
        m_sideBar->choosePage(pages->indexOf(results));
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
            m_sideBar->choosePage(pages->indexOf(gpus));
    });
    connect(status, &StatusStrip::cancelRequested, &workspace, &Workspace::cancelRemoteScan);
    new QShortcut(Qt::Key_F11, this, [=] {
        if (!presentWhatIsIn(*pages->currentWidget()))
            status->announce(tr("F11 presents a plot or a live demo, and this page shows neither yet."));
    });

    auto* work = column({profileBar, pages, status}, 0);
    work->setStretchFactor(pages, 1);
    setCentralWidget(new QWidget);
    centralWidget()->setLayout(row({m_sideBar, work}, 0));
    resize(1280, 720);
    setAcceptDrops(true);
}

void MainWindow::restoreView(Occasion occasion)
{
    const WindowView view = settings::windowView();
    if (!restoreGeometry(view.geometry))
        resize(size().boundedTo(screen()->availableSize()));
    const bool isStart = occasion == Occasion::Start;
    if (!isStart || m_workspace.notices().isEmpty()) // which the first page shows
        m_sideBar->choosePage(static_cast<int>(view.page));

    const auto openLesson = [this, view] { m_lessons->showLessonNamed(view.lesson); };
    if (m_workspace.builtIn().path.isEmpty())
        connect(&m_workspace, &Workspace::lessonsFound, this, openLesson);
    else
        openLesson();

    // A project's Profile takes the place of the user's own, so at the start it is opened only to be looked at.
    const auto openProject = [this, view, isStart] {
        if ((!isStart || m_sideBar->page() == static_cast<int>(Page::Project)) && m_project->openPath().isEmpty()
            && QFileInfo::exists(view.project))
            m_project->open(view.project);
    };
    if (m_workspace.isScanning())
        connect(&m_workspace, &Workspace::machineChanged, this, openProject, Qt::SingleShotConnection);
    else
        openProject();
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
    if (event->isAccepted())
        settings::setWindowView(
            {saveGeometry(), static_cast<Page>(m_sideBar->page()), m_lessons->openLessonId(), m_project->openPath()});
}

} // namespace warpdesk
