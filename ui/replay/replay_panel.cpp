#include "ui/replay/replay_panel.h"

#include "core/workspace/replays.h"
#include "ui/presenter/presenter.h"
#include "ui/replay/launch_chooser.h"
#include "ui/replay/replay_canvas.h"
#include "ui/replay/replay_picture.h"
#include "ui/replay/replay_view.h"
#include "ui/widgets/file_saver.h"
#include "ui/widgets/findings_view.h"
#include "ui/widgets/page_stack.h"
#include "ui/widgets/parts.h"

#include <QApplication>
#include <QClipboard>
#include <QHideEvent>
#include <QMenu>

namespace warpdesk {

ReplayPanel::ReplayPanel(Workspace& workspace, MakeRequest makeRequest)
    : m_workspace(workspace)
    , m_makeRequest(std::move(makeRequest))
{
    setObjectName("replayPanel");
    connect(&m_soon, &QTimer::timeout, this, &ReplayPanel::recordIfDue);
    connect(&workspace, &Workspace::machineChanged, &m_soon, qOverload<>(&QTimer::start));
}

void ReplayPanel::makeParts()
{
    m_chooser = new LaunchChooser;
    m_view = new ReplayView;
    m_message = named(paragraph({}, Text::Muted), "replayMessage");
    m_findings = named(new FindingsView, "replayFindings", tr("What went wrong"));
    m_tools = makeTools();
    m_stack = new PageStack;
    m_stack->addWidget(scrollingCard(column({m_message, m_findings, Stretch{}})));
    m_stack->addWidget(m_view);
    QToolButton* again = named(flatButton("refresh", tr("Record it again")), "recordAgain", tr("Record it again"));
    setLayout(column({card(column({row({Grow{m_chooser, 100}, Stretch{}, again, m_tools}, 4), Grow{m_stack}}, 4), 8)}));
    for (const Fix fix : {Fix::ShowRecorded, Fix::UseBuiltIn, Fix::UseEmulator})
        m_findings->omitFix(fix);
    for (QAbstractButton* button : findChildren<QAbstractButton*>())
        m_view->canvas()->takeKeysOf(button);

    connect(again, &QToolButton::clicked, this, &ReplayPanel::invalidate);
    connect(m_findings, &FindingsView::fixRequested, &m_workspace, &Workspace::apply);
    connect(m_chooser, &LaunchChooser::chosen, this, [this] {
        ReplayChoice choice = m_chooser->choice();
        choice.sizes = m_choice.sizes;
        showChoice(choice);
    });
    connect(m_view->canvas(), &Slide::moved, this, [this](int step) {
        if (const Replay& replay = m_view->canvas()->study()->replay(); replay.blocks.size() > 1)
            m_chooser->showBlock(replay, replay.steps[step].block);
    });
    showMessage(tr("Recording a block on the CPU emulator…"));
}

QWidget* ReplayPanel::makeTools()
{
    auto* saver = new FileSaver(this);
    connect(saver, &FileSaver::saved, this, &ReplayPanel::announced);
    QPushButton* save = named(menuButton("save", tr("Save")), "saveReplay", tr("Save the replay"));
    const ReplayCanvas* canvas = m_view->canvas();
    const auto addPicture = [=, this](const QString& title, const QString& ending, PlotFormat format) {
        save->menu()->addAction(title, this, [=] {
            saver->saveAs(
                canvas->study()->replay().kernel + ending, renderReplay(*canvas->study(), canvas->step(), format));
        });
    };
    addPicture(tr("This step as PNG…"), "-replay.png", PlotFormat::Png);
    addPicture(tr("This step as PDF…"), "-replay.pdf", PlotFormat::Pdf);
    save->menu()->addAction(tr("Copy the command"), this, [this, canvas] {
        QApplication::clipboard()->setText(
            replayCommandFor(m_request, canvas->study()->replay(), canvas->step()).toShell());
    });
    return panel(row({presentButton(), save}, 4));
}

void ReplayPanel::showEvent(QShowEvent* /*event*/)
{
    if (m_view == nullptr)
        makeParts();
    m_soon.start();
}

// Or else it would keep the other tabs' buttons disabled.
void ReplayPanel::hideEvent(QHideEvent* event)
{
    if (m_isRecording && !event->spontaneous())
        showChoice(m_choice);
}

void ReplayPanel::reset()
{
    m_choice = {};
    invalidate();
    if (m_view != nullptr)
        showMessage(tr("Recording a block on the CPU emulator…"));
}

// The Problem may have been mended, so its block is shown whatever it does now.
void ReplayPanel::invalidate()
{
    if (m_choice.problem && m_chooser != nullptr && !m_isDue && !m_isRecording)
        m_choice
            = {m_chooser->choice().kernel, m_chooser->choice().launch, m_chooser->choice().block, {}, m_choice.sizes};
    m_knowsLaunches = false;
    if (m_chooser != nullptr)
        m_chooser->clear();
    showChoice(m_choice);
}

void ReplayPanel::showChoice(const ReplayChoice& choice)
{
    m_choice = choice;
    m_isDue = true;
    m_isRecording = false;
    m_pending.reset();
    m_soon.start();
}

void ReplayPanel::recordIfDue()
{
    if (!m_isDue || !isVisible() || m_workspace.isScanning())
        return;
    try {
        m_request = m_makeRequest(m_choice);
    } catch (const InputError& error) {
        showMessage(error.message());
        return;
    }
    m_request.builds << m_build;
    m_isDue = false;
    m_isRecording = true;
    if (!m_knowsLaunches || m_choice.problem)
        showMessage(tr("Recording a block on the CPU emulator…"));
    m_pending = std::make_unique<Background>();
    const JobOf<ReplayResult>* job = m_workspace.start(m_request, *m_pending);
    connect(job, &Job::finished, m_pending.get(), [this, job] { recorded(*job); });
}

void ReplayPanel::recorded(const JobOf<ReplayResult>& job)
{
    m_isRecording = false;
    m_build = job.result().build;
    m_chooser->addLaunches(job.result().launches);
    if (const std::optional<Replay>& replay = job.result().replay)
        m_pending->run([replay] { return std::make_shared<const ReplayStudy>(*replay); },
            [this](const std::shared_ptr<const ReplayStudy>& study) { showStudy(study); });
    else
        showMessage(tr("Nothing was recorded."), job.findings());
}

void ReplayPanel::showStudy(const std::shared_ptr<const ReplayStudy>& study)
{
    const Replay& replay = study->replay();
    const bool wasWaiting = m_stack->currentWidget() != m_view;
    m_view->setStudy(study);
    m_chooser->showBlock(replay, replay.steps[study->openingStep()].block);
    m_stack->setCurrentWidget(m_view);
    m_tools->show();
    if (wasWaiting && m_choice.problem && isVisible())
        m_view->canvas()->setFocus();
    emit announced(
        tr("Recorded. “%1” shows the same.").arg(replayCommandFor(m_request, replay, study->openingStep()).toShell()));
    if (!m_knowsLaunches)
        listLaunches();
}

// Any job that the user starts cancels this one, and it is then tried again after the next recording.
void ReplayPanel::listLaunches()
{
    ReplayRequest request = m_request;
    request.choice.onlyLists = true;
    request.builds = {m_build};
    const JobOf<ReplayResult>* job = m_workspace.start(request, *m_pending);
    connect(job, &Job::finished, m_pending.get(), [this, job] {
        m_knowsLaunches = job->outcome() == Outcome::Completed;
        m_chooser->addLaunches(job->result().launches);
    });
}

void ReplayPanel::showMessage(const QString& text, const QList<Finding>& findings)
{
    m_message->setText(text);
    m_findings->setFindings(findings);
    m_stack->setCurrentIndex(0);
    m_tools->hide();
}

} // namespace warpdesk
