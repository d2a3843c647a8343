#include "ui/main_window.h"

#include "ui/gpus/gpus_page.h"
#include "ui/lessons/lessons_page.h"
#include "ui/profile/profile_bar.h"
#include "ui/side_bar.h"
#include "ui/status_strip.h"
#include "ui/widgets/page_stack.h"
#include "ui/widgets/parts.h"

namespace warpdesk {

MainWindow::MainWindow(Workspace& workspace)
{
    setWindowTitle(tr("Warpdesk"));
    auto* sideBar = new SideBar;
    auto* profileBar = new ProfileBar(workspace);
    auto* pages = new PageStack;
    auto* gpus = new GpusPage(workspace);
    auto* lessons = new LessonsPage(workspace);
    auto* status = new StatusStrip;

    const auto addPage = [=](QWidget* page, const QString& icon, const QString& title) {
        pages->addWidget(page);
        sideBar->addPage(icon, title);
    };
    addPage(gpus, "gpu", tr("GPUs"));
    addPage(lessons, "lessons", tr("Lessons"));
    const auto openLessons = [=] { sideBar->choosePage(pages->indexOf(lessons)); };

    connect(sideBar, &SideBar::pageChosen, pages, &QStackedWidget::setCurrentIndex);
    connect(gpus, &GpusPage::lessonsRequested, this, openLessons);
    connect(gpus, &GpusPage::recordedRunRequested, this, [=] {
        openLessons();
        lessons->showRecordedRun();
    });
    connect(gpus, &GpusPage::announced, status, &StatusStrip::announce);
    connect(lessons, &LessonsPage::announced, status, &StatusStrip::announce);
    connect(lessons, &LessonsPage::progressed, status, &StatusStrip::showProgress);
    connect(lessons, &LessonsPage::runEnded, status, &StatusStrip::endProgress);
    connect(status, &StatusStrip::cancelRequested, lessons, &LessonsPage::cancelRun);

    auto* work = column({profileBar, pages, status}, 0);
    work->setStretchFactor(pages, 1);
    setCentralWidget(new QWidget);
    centralWidget()->setLayout(row({sideBar, work}, 0));
    resize(1280, 720);
}

} // namespace warpdesk
