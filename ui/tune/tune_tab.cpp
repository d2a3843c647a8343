#include "ui/tune/tune_tab.h"

#include "core/base/files.h"
#include "core/tune/tune_invocation.h"
#include "core/tune/tune_job.h"
#include "core/tune/tuning_words.h"
#include "core/tune/winner.h"
#include "core/workspace/launch.h"
#include "ui/editor/editor_tabs.h"
#include "ui/tune/tune_form.h"
#include "ui/tune/tuning_view.h"
#include "ui/widgets/error_box.h"
#include "ui/widgets/page_stack.h"
#include "ui/widgets/parts.h"

#include <QDir>

namespace warpdesk {

TuneTab::TuneTab(Workspace& workspace, const Project& project, EditorTabs& editors)
    : m_workspace(workspace)
    , m_project(project)
    , m_editors(editors)
    , m_start(named(primaryButton(tr("Cancel")), "startTuning"))
    , m_command(named(new ElidedLabel(Text::Code), "tuneCommand"))
    , m_form(new TuneForm(m_start, makeCommandLine()))
    , m_view(new TuningView)
    , m_stack(new PageStack)
{
    setObjectName("tuneTab");
    m_start->setMinimumWidth(m_start->sizeHint().width() + 2 * gap); // so that nothing moves when its word changes
    m_stack->addWidget(makeIntroduction());
    m_stack->addWidget(m_view);
    setLayout(column({card(column({m_form}), 10), Grow{card(column({m_stack}), 10)}}));

    connect(m_start, &QPushButton::clicked, this, [this] { isBusy() ? m_job->cancel() : start(); });
    connect(m_form, &TuneForm::submitted, this, &TuneTab::start);
    connect(m_form, &TuneForm::edited, this, &TuneTab::showCommand);
    connect(m_form, &TuneForm::edited, this, &TuneTab::updateControls);
    connect(m_view, &TuningView::applyRequested, this, &TuneTab::applyBest);
    connect(m_view, &TuningView::announced, this, &TuneTab::announced);
    connect(m_view, &TuningView::fixRequested, &workspace, &Workspace::apply);
    connect(&m_redraw, &QTimer::timeout, this, [this] { showTuning(m_job->result()); });
    connect(&m_sources, &SourceWatcher::changed, this, &TuneTab::updateControls);
    connect(&editors, &EditorTabs::savedStateChanged, this, &TuneTab::updateControls);
    connect(&workspace, &Workspace::choiceChanged, m_form, &TuneForm::check);
    connect(&workspace, &Workspace::machineChanged, m_form, &TuneForm::check);
    connect(&workspace.jobs(), &JobRunner::busyChanged, this, &TuneTab::updateControls);
    updateControls();
}

QWidget* TuneTab::makeCommandLine()
{
    return panel(row({Grow{m_command}, copyButton(tr("Copy the command"), [this] { return m_command->text(); })}, 4));
}

QWidget* TuneTab::makeIntroduction()
{
    auto* example = named(new QPushButton(tr("Fill in an example")), "tuneExample", tr("Fill in an example"));
    connect(example, &QPushButton::clicked, this, [this] {
        try {
            m_form->suggestFor(QString::fromUtf8(readFile(m_project.mainFile())));
            m_start->setFocus();
        } catch (const InputError& error) {
            m_form->showMistake(error.message());
        }
    });
    QBoxLayout* words = column(
        {Stretch{}, label(tr("Which numbers make your kernel fastest?"), Text::Heading),
            paragraph(tr("A kernel's speed depends on numbers such as the size of its tiles and of its blocks, and "
                         "the best ones differ from GPU to GPU. Tuning tries every combination that you list. It "
                         "checks each one's answers first, so a wrong one can never win.")),
            paragraph(tr("Under Settings, list values for a name in your code: for “constexpr int TILE = 16”, type "
                         "TILE=8,16,32. Under Blocks, list the threads per block to launch it with. With no GPU, "
                         "nothing is timed, but you still learn which settings are right."),
                Text::Muted),
            row({example, Stretch{}}), Stretch{}},
        12);
    return panel(row({Stretch{}, Grow{words, 3}, Stretch{}}));
}

const Tuning& TuneTab::tuning() const
{
    return m_view->tuning();
}

TuneRequest TuneTab::requestFor(const TuneOptions& options) const
{
    return makeTuneRequest(m_workspace.requestForProject(m_project, Task::Run, {}), options);
}

void TuneTab::start()
{
    const std::optional<TuneOptions> options = m_form->options();
    if (!options || !m_workspace.canStartWork() || !m_editors.saveAll())
        return;
    emit manifestMayHaveChanged();
    m_form->check(); // which clears a mistake that has been mended in the code
    try {
        requireTunable(m_project, *options);
        m_job = m_workspace.jobs().start(makeJob<TuneJob>(requestFor(*options), m_workspace.place()), *this);
    } catch (const InputError& error) {
        m_form->showMistake(error.message());
        return;
    }
    connect(m_job, &Job::changed, &m_redraw, &Delay::startUnlessActive);
    connect(m_job, &Job::finished, this, [this] {
        m_redraw.stop();
        showTuning(std::exchange(m_job, nullptr)->result());
    });
    showTuning(m_job->result());
    m_start->setFocus(); // it was disabled for a moment, when the JobRunner became busy
}

void TuneTab::showTuning(const Tuning& tuning)
{
    m_written.clear();
    m_sources.stop();
    if (tuning.outcome != Outcome::Running && !tuning.sources.isEmpty())
        m_sources.watch(m_project, tuning.sources);
    m_view->showTuning(tuning);
    m_stack->setCurrentWidget(m_view);
    updateControls();
}

void TuneTab::applyBest()
{
    if (!m_editors.saveAll())
        return;
    emit manifestMayHaveChanged();
    try {
        const QStringList files = applyWinner(m_project, tuning(), m_workspace.localMachine());
        m_written = describeWritten(tuning(), files);
        emit manifestMayHaveChanged();
        if (!files.isEmpty() && !files.contains(manifestName))
            m_editors.open(QDir(m_project.folder()).filePath(files.first()));
        emit announced(m_written);
    } catch (const InputError& error) {
        showError(this, error.message());
    }
    updateControls();
}

void TuneTab::showCommand()
{
    try {
        if (const std::optional<TuneOptions> options = m_form->options())
            m_command->setText(tuneCommandFor(requestFor(*options), m_workspace.remote()).toShell());
    } catch (const InputError& error) {
        m_command->clear();
        if (!m_workspace.isScanning()) // or else a toolkit may yet be found
            m_form->showMistake(error.message());
    }
}

void TuneTab::updateControls()
{
    m_start->setText(isBusy() ? tr("Cancel") : tr("Tune"));
    m_start->setEnabled(isBusy() || (m_workspace.canStartWork() && m_form->options()));
    QString note = m_written;
    if (note.isEmpty() && !isBusy() && (m_sources.haveChanged() || m_editors.hasUnsavedWork()))
        note = tr("The code has changed, so tune again. Before the change:");
    m_view->setApplicable(note.isEmpty() && !m_workspace.jobs().isBusy(), note);
}

} // namespace warpdesk
