#include "ui/main_window.h"

#include "core/workspace/settings.h"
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
#include <QScreen>
#include <QShortcut>

namespace warpdesk {
namespace {

// The dropped paths that may be Traces, Run files, or folders of those.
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
    auto* profileBar = new ProfileBar(workspace, Subject::Lessons);
    auto* pages = new PageStack;
    auto* gpus = new GpusPage(workspace);
    auto* doctor = new DoctorPage(workspace);
    auto* results = new ResultsPage(workspace);
    auto* status = new StatusStrip(workspace);

    const auto addPage = [=, this](QWidget* page, const QString& icon, const QString& title) {
        pages->addWidget(page);
        m_sideBar->addPage(icon, title);
    };
    addPage(gpus, "gpu", tr("GPUs"));
    addPage(doctor, "doctor", tr("Doctor"));
    addPage(m_project, "project", tr("Project"));
    addPage(m_lessons, "lessons", tr("Lessons"));
    addPage(results, "results", tr("Results"));
    connect(pages, &QStackedWidget::currentChanged, this, [=, this] {
        profileBar->setSubject(pages->currentWidget() == m_project ? Subject::OwnCode : Subject::Lessons);
    });
    const auto openLessons = [=, this] { m_sideBar->choosePage(pages->indexOf(m_lessons)); };
    const auto openDoctor = [=, this] { m_sideBar->choosePage(pages->indexOf(doctor)); };

    connect(m_sideBar, &SideBar::pageChosen, pages, &QStackedWidget::setCurrentIndex);
    connect(m_sideBar, &SideBar::languageChosen, this, [=, this](Language language) {
        if (m_workspace.jobs().isBusy() || m_workspace.isScanning())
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
    connect(m_lessons, &LessonsPage::announced, status, &StatusStrip::announce);
    connect(m_project, &ProjectPage::announced, status, &StatusStrip::announce);

    connect(m_project, &ProjectPage::traceOfProgramRequested, this, [=, this] {
        m_sideBar->choosePage(pages->indexOf(results));
        results->traceProgram();
    });
    connect(results, &ResultsPage::announced, status, &StatusStrip::announce);
    connect(this, &MainWindow::pathsDropped, results, [=, this](const QStringList& paths) {
        m_sideBar->choosePage(pages->indexOf(results));
        results->open(paths);
    });
    connect(&workspace.scanner(), &PlaceScanner::remoteScanEnded, this, [=, this] {
        if (!m_workspace.jobs().isBusy() && hasBlocker(m_workspace.scanner().whyUnreached()))
            m_sideBar->choosePage(pages->indexOf(gpus)); // where the whole Finding is
    });
    new QShortcut(Qt::Key_F11, this, [=] {
        if (!presentWhatIsIn(*pages->currentWidget()))
            status->announce(tr("F11 presents a plot or a live demo, and this page shows neither yet."));
    });

    auto* work = column({profileBar, Grow{pages}, status}, 0);
    setCentralWidget(new QWidget);
    centralWidget()->setLayout(row({m_sideBar, work}, 0));
    resize(1280, 720);
    setAcceptDrops(true);
}

void MainWindow::restoreView(Occasion occasion)
{
    if (!restoreGeometry(settings::geometry.get().value_or(QByteArray())))
        resize(size().boundedTo(screen()->availableSize() - QSize(0, style()->pixelMetric(QStyle::PM_TitleBarHeight))));
    const bool isStart = occasion == Occasion::Start;
    if (!isStart || m_workspace.choices().notices().isEmpty()) // which the first page shows
        m_sideBar->choosePage(static_cast<int>(settings::page.get().value_or(Page::Gpus)));

    const auto openLesson = [this, id = settings::lesson.get().value_or(QString())] { m_lessons->showLessonNamed(id); };
    if (m_workspace.builtIn().path.isEmpty())
        connect(&m_workspace, &Workspace::lessonsFound, this, openLesson);
    else
        openLesson();

    // A project's Profile takes the place of the user's own, so at the start it is opened only to be looked at.
    const auto openProject = [this, isStart, path = settings::project.get().value_or(QString())] {
        if ((!isStart || m_sideBar->page() == static_cast<int>(Page::Project)) && m_project->openPath().isEmpty()
            && QFileInfo::exists(path))
            m_project->open(path);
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
    if (!event->isAccepted())
        return;
    settings::geometry.set(saveGeometry());
    settings::page.set(static_cast<Page>(m_sideBar->page()));
    settings::lesson.set(m_lessons->openLessonId());
    settings::project.set(m_project->openPath());
}

} // namespace warpdesk
