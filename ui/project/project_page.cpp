#include "ui/project/project_page.h"

#include "core/workspace/recents.h"
#include "ui/project/new_project_dialog.h"
#include "ui/project/workbench.h"
#include "ui/retrofit/change_dialog.h"
#include "ui/widgets/error_box.h"
#include "ui/widgets/parts.h"

#include <QFileDialog>
#include <QGridLayout>
#include <QListWidget>

namespace warpdesk {

constexpr int waysInARow = 3;

ProjectPage::ProjectPage(Workspace& workspace)
    : m_workspace(workspace)
{
    setLayout(column({}));
    layout()->setContentsMargins(pageMargin, gap, pageMargin, 12);
}

void ProjectPage::showEvent(QShowEvent* /*event*/)
{
    if (m_workbench == nullptr)
        showStart();
}

QWidget* ProjectPage::makeStart()
{
    const auto way = [this](const QString& title, const QString& text, QPushButton* button, const char* id,
                         const std::function<void()>& action) {
        connect(named(button, id, button->text()), &QPushButton::clicked, this, action);
        button->setProperty("roomy", true);
        return card(
            column({label(title, Text::Strong), paragraph(text, Text::Muted), Stretch{}, row({button, Stretch{}})}),
            pageMargin);
    };
    const auto openChosen = [this](const QString& path) {
        if (!path.isEmpty())
            open(path);
    };
    auto* ways = new QGridLayout;
    ways->setSpacing(12);
    for (QFrame* each :
        {way(tr("Write a kernel"), tr("Start from a small program that builds, runs and checks its own result."),
             primaryButton(tr("New project…")), "newProjectButton", [this] { newProject(); }),
            way(tr("Race it against the CPU"),
                tr("Write a kernel and a CPU version. Warpdesk checks them, times them and plots both."),
                new QPushButton(tr("New benchmark…")), "newBenchmark", [this] { newProject("benchmark"); }),
            way(tr("Try one file"), tr("A .cu file with a main function, as from a book or a course."),
                new QPushButton(tr("Open a file…")), "openFile",
                [=, this] {
                    openChosen(QFileDialog::getOpenFileName(this, tr("Open a CUDA file"), projectsFolder(),
                        tr("CUDA and build files (*.cu *.CU CMakeLists.txt Makefile *.pro *.sln *.vcxproj)")));
                }),
            way(tr("Go on with a project"),
                tr("A folder that Warpdesk made, or any with a CMakeLists.txt, a Makefile, a .pro file or a solution."),
                new QPushButton(tr("Open a folder…")), "openFolder",
                [=, this] {
                    openChosen(QFileDialog::getExistingDirectory(this, tr("Open a project"), projectsFolder()));
                }),
            way(tr("Give your C++ project a kernel"),
                tr("For CMake, make, qmake or Visual Studio. You see each change first, and can undo it."),
                new QPushButton(tr("Add CUDA…")), "addCuda", [this] { changeProject(Action::AddCuda); }),
            way(tr("Mend an old CUDA project"),
                tr("Bring its toolkit version, architectures and removed functions up to date."),
                new QPushButton(tr("Upgrade…")), "upgrade", [this] { changeProject(Action::Upgrade); })}) {
        ways->setColumnStretch(ways->count() % waysInARow, 1);
        ways->addWidget(each, ways->count() / waysInARow, ways->count() % waysInARow);
    }
    m_recent = named(new QListWidget, "recentProjects", tr("Recent projects"));
    m_recent->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_noRecent = label(tr("What you open will be listed here."), Text::Muted);
    m_noRecent->setAlignment(Qt::AlignCenter);
    const auto openRecent = [this](const QListWidgetItem* item) { open(item->data(Qt::UserRole).toString()); };
    connect(m_recent, &QListWidget::itemClicked, this, openRecent);
    connect(m_recent, &QListWidget::itemActivated, this, openRecent);
    QFrame* recent = card(column({m_recent, m_noRecent}), gap);
    auto* trace = named(new QPushButton(tr("Trace a program…")), "traceFromStart", tr("Trace a program"));
    trace->setToolTip(tr("See where the time goes in any CUDA program, or in a Python script"));
    connect(trace, &QPushButton::clicked, this, &ProjectPage::traceOfProgramRequested);
    QBoxLayout* contents = column({row({label(tr("Project"), Text::Heading), Stretch{}, trace}), ways,
                                      label(tr("Recent"), Text::Strong), Grow{recent, 1000}},
        12);
    contents->setContentsMargins(0, 4, 0, 0);
    return panel(contents);
}

void ProjectPage::showStart()
{
    if (m_start == nullptr)
        layout()->addWidget(m_start = makeStart());
    m_recent->clear();
    for (const RecentProject& project : recentProjects()) {
        const QFileInfo place(project.path);
        if (!place.exists())
            continue;
        auto* item = new QListWidgetItem(themedIcon(place.isDir() ? "folder" : "file"),
            tr("%1   ·   %2").arg(place.fileName(), QDir::toNativeSeparators(place.path())), m_recent);
        item->setData(Qt::UserRole, project.path);
    }
    m_recent->setVisible(m_recent->count() > 0);
    m_noRecent->setVisible(m_recent->count() == 0);
    m_start->show();
}

void ProjectPage::newProject(const QString& templateId)
{
    if (!closeProject()) // or the wizard's Profile would be that project's
        return;
    showStart();
    try {
        auto* dialog = new NewProjectDialog(m_workspace, templateId, this);
        connect(dialog, &NewProjectDialog::created, this, &ProjectPage::open);
        dialog->open();
    } catch (const InputError& error) {
        showError(this, error.message());
    }
}

void ProjectPage::changeProject(Action action, const QString& path)
{
    auto* dialog = new ChangeDialog(m_workspace, action, path, this);
    connect(dialog, &ChangeDialog::openRequested, this, [this](const QString& changed) { open(changed); });
    connect(dialog, &ChangeDialog::templateRequested, this, &ProjectPage::newProject);
    dialog->open();
}

void ProjectPage::open(const QString& path, const QString& firstFile)
{
    try {
        const Project project = openProject(path);
        if ((m_workbench != nullptr && m_workbench->project().path == project.path) || !closeProject())
            return;
        m_workspace.setOpenProject(project);
        m_workbench = new Workbench(
            m_workspace, project, path.endsWith(".cu") && QFileInfo(path).isFile() ? path : firstFile, this);
    } catch (const InputError& error) {
        showError(this, error.message());
        return;
    }
    connect(m_workbench, &Workbench::announced, this, &ProjectPage::announced);
    connect(m_workbench, &Workbench::changeRequested, this,
        [this](Action action) { changeProject(action, m_workbench->project().path); });
    connect(m_workbench, &Workbench::closeRequested, this, [this] {
        if (closeProject())
            showStart();
    });
    if (m_start != nullptr)
        m_start->hide();
    layout()->addWidget(m_workbench);
    m_workbench->show();
    m_workbench->focusEditor();
    emit announced(tr("Opened %1").arg(QDir::toNativeSeparators(m_workbench->project().path)));
}

QString ProjectPage::openPath() const
{
    return m_workbench != nullptr ? m_workbench->project().path : QString();
}

bool ProjectPage::mayClose()
{
    return m_workbench == nullptr || m_workbench->mayClose();
}

bool ProjectPage::closeProject()
{
    if (!mayClose())
        return false;
    if (Workbench* closed = std::exchange(m_workbench, nullptr)) {
        closed->disconnect(this);
        m_workspace.disconnect(closed); // the next project's Profile is not for this one
        m_workspace.setOpenProject(std::nullopt);
        emit announced({});
        closed->hide();
        closed->deleteLater();
    }
    return true;
}

} // namespace warpdesk
