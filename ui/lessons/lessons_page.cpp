#include "ui/lessons/lessons_page.h"

#include "core/project/templates.h"
#include "core/run/lesson_text.h"
#include "ui/lessons/exercise_view.h"
#include "ui/lessons/gallery.h"
#include "ui/lessons/lesson_sections.h"
#include "ui/lessons/lesson_timeline.h"
#include "ui/lessons/sweep_form.h"
#include "ui/runs/notebook_saver.h"
#include "ui/runs/run_view.h"
#include "ui/runs/source_view.h"
#include "ui/widgets/findings_view.h"
#include "ui/widgets/page_stack.h"
#include "ui/widgets/parts.h"

namespace warpdesk {
namespace {

Command countCommand(const Run& counted)
{
    Command command{"warpdesk", {"run", counted.lesson.id, "--count-accesses"}};
    if (counted.sweep.blockSizes != makeSweep(counted.lesson, {}, {}).blockSizes)
        command.arguments << "--blocks" << formatCounts(counted.sweep.blockSizes);
    return command;
}

} // namespace

LessonsPage::LessonsPage(Workspace& workspace)
    : m_workspace(workspace)
    , m_stack(new PageStack)
    , m_lessons(named(new Gallery, "lessons", tr("Lessons")))
    , m_programFindings(new FindingsView(8 * fontMetrics().height()))
    , m_title(label({}, Text::Heading))
    , m_form(new SweepForm)
    , m_run(named(primaryButton(tr("Run")), "run", tr("Run the lesson")))
    , m_notebook(named(new QPushButton(tr("Save for Colab…")), "lessonNotebook"))
    , m_recorded(named(new QPushButton, "recorded"))
    , m_findings(named(new FindingsView(8 * fontMetrics().height()), "runFindings", tr("What went wrong")))
    , m_sections(new LessonSections(workspace, [this](const ReplayChoice& choice) {
        return m_workspace.requestForReplay(*currentLesson(), m_form->inputForElsewhere(), choice);
    }))
{
    setObjectName("lessonsPage");
    QBoxLayout* results = column({m_findings, Grow{m_sections}});
    QWidget* lesson = panel(row({makePanel(), results}, pageMargin));
    lesson->layout()->setContentsMargins(pageMargin, 12, pageMargin, 12);
    m_stack->addWidget(makeGallery());
    m_stack->addWidget(lesson);
    setLayout(column({m_stack}));

    connect(&m_redraw, &QTimer::timeout, this, &LessonsPage::showRun);
    connect(m_lessons, &QListWidget::currentRowChanged, this, &LessonsPage::showLesson);
    connect(m_lessons, &Gallery::opened, this, &LessonsPage::openLesson);
    connect(m_form, &SweepForm::changed, this, &LessonsPage::updateControls);
    connect(m_form, &SweepForm::submitted, m_run, &QPushButton::click);
    connect(m_run, &QPushButton::clicked, this, &LessonsPage::startRun);
    connect(m_recorded, &QPushButton::clicked, this, [this] {
        if (m_recording) {
            m_recording.reset();
            showRun();
            emit announced({});
        } else {
            showRecordedRun();
        }
    });
    connect(m_findings, &FindingsView::fixRequested, this, &LessonsPage::applyFix);
    connect(m_sections->plots(), &RunView::announced, this, &LessonsPage::announced);
    connect(m_sections->plots(), &RunView::blockSizesRequested, this, &LessonsPage::sweepBlockSizes);
    connect(m_sections->timeline(), &LessonTimeline::announced, this, &LessonsPage::announced);
    connect(m_sections->replay(), &ReplayPanel::announced, this, &LessonsPage::announced);
    connect(m_form, &SweepForm::changed, m_sections->replay(), &ReplayPanel::invalidate);
    connect(m_sections->exercises(), &ExerciseView::projectRequested, this, &LessonsPage::projectRequested);
    connect(m_sections->source(), &SourceView::countRequested, this, &LessonsPage::startCount);
    connect(&workspace, &Workspace::lessonsFound, this, &LessonsPage::listLessons);
    connect(&workspace, &Workspace::machineChanged, this, &LessonsPage::followProfile);
    connect(&workspace, &Workspace::choiceChanged, this, &LessonsPage::followProfile);
    connect(&workspace.jobs(), &JobRunner::busyChanged, this, &LessonsPage::updateControls);
    listLessons();
}

QWidget* LessonsPage::makeGallery()
{
    QLabel* hint = label(tr("In teaching order. Each one runs on a GPU or on the CPU emulator."), Text::Muted);
    QWidget* gallery = panel(
        column({row({label(tr("Lessons"), Text::Heading), hint, Stretch{}}, 12), m_programFindings, m_lessons}, 12));
    gallery->layout()->setContentsMargins(pageMargin, pageMargin, 0, 0);
    return gallery;
}

QWidget* LessonsPage::makePanel()
{
    QToolButton* back
        = named(flatButton("chevron-left", tr("All lessons (Alt+Left)")), "allLessons", tr("All lessons"));
    back->setShortcut(QKeySequence("Alt+Left"));
    connect(back, &QToolButton::clicked, this, [this] {
        m_stack->setCurrentIndex(0);
        m_lessons->setFocus();
    });
    m_back = back;
    m_run->setShortcut(QKeySequence("Ctrl+R"));
    m_run->setToolTip(tr("Check, time and plot (Ctrl+R)"));
    auto* openAsProject = named(new QPushButton(tr("Open as project…")), "openAsProject");
    openAsProject->setToolTip(tr("Copy this lesson into a project of your own, to change it"));
    connect(openAsProject, &QPushButton::clicked, this, [this] {
        if (const Lesson* lesson = currentLesson())
            emit projectRequested(templateIdOfLesson(lesson->id));
    });
    auto* saver = new FileSaver(this);
    connect(saver, &FileSaver::saved, this, &LessonsPage::announced);
    m_notebook->setToolTip(tr("Save a notebook that runs this lesson on Colab's free GPU"));
    connect(m_notebook, &QPushButton::clicked, this, [this, saver] {
        saveAsNotebook(*saver, m_workspace.requestForNotebook(*currentLesson(), m_form->inputForElsewhere()));
    });
    QWidget* side = panel(column({row({back, m_title, Stretch{}}, 4), m_sections->chooser(), m_form, m_run, Stretch{},
                                     column({openAsProject, m_notebook, m_recorded}, 6)},
        10));
    side->setFixedWidth(13 * fontMetrics().height());
    return side;
}

const Lesson* LessonsPage::currentLesson() const
{
    return m_lessons->currentRow() >= 0 ? &m_workspace.builtIn().lessons[m_lessons->currentRow()] : nullptr;
}

Lesson LessonsPage::lessonToRun() const
{
    return m_workspace.place().builtIn.versionOf(*currentLesson(), m_workspace.profile().type);
}

const Run* LessonsPage::currentRun() const
{
    if (m_job != nullptr)
        return &m_job->result().run.value();
    return keptRun() != nullptr ? &keptRun()->run : nullptr;
}

const LessonsPage::KeptRun* LessonsPage::keptRun() const
{
    if (m_recording)
        return &*m_recording;
    const int index = m_lessons->currentRow();
    return index >= 0 && m_latest[index] ? &*m_latest[index] : nullptr;
}

void LessonsPage::listLessons()
{
    m_latest.resize(m_workspace.builtIn().lessons.size());
    m_counted.resize(m_latest.size());
    m_lessons->setLessons(m_workspace.builtIn().lessons);
    m_programFindings->setFindings(m_workspace.builtIn().findings);
    m_lessons->setCurrentRow(0);
    showRun();
}

void LessonsPage::showLesson()
{
    if (const Lesson* lesson = currentLesson()) {
        m_title->setText(lessonText(lesson->id).title);
        if (std::exchange(m_recording, std::nullopt))
            emit announced({});
        m_countFindings.clear();
        const KeptRun* kept = keptRun();
        m_form->setLesson(kept != nullptr ? kept->run.lesson : *lesson);
        if (kept != nullptr)
            m_form->setSweep(kept->run.sweep);
        m_form->replaceLesson(lessonToRun());
        m_sections->setLesson(*lesson);
        if (const std::optional<Run>& counted = m_counted[m_lessons->currentRow()])
            m_sections->source()->setCounts(*counted);
        showRun();
    }
}

void LessonsPage::openLesson()
{
    m_stack->setCurrentIndex(1);
    m_sections->chooser()->setFocus();
}

void LessonsPage::showLessonNamed(const QString& id)
{
    const QList<Lesson>& lessons = m_workspace.builtIn().lessons;
    if (const auto lesson = std::ranges::find(lessons, id, &Lesson::id); lesson != lessons.end()) {
        m_lessons->setCurrentRow(static_cast<int>(lesson - lessons.begin()));
        m_stack->setCurrentIndex(1);
    }
}

QString LessonsPage::openLessonId() const
{
    return m_stack->currentIndex() == 1 && currentLesson() != nullptr ? currentLesson()->id : QString();
}

void LessonsPage::runFirstLesson()
{
    m_lessons->setCurrentRow(0);
    openLesson();
    m_form->setLesson(lessonToRun());
    m_run->click();
}

void LessonsPage::sweepBlockSizes()
{
    if (m_recording) {
        showRecordedRun(Recording::BlockSizes);
    } else if (m_workspace.jobs().isBusy()) {
        emit announced(tr("Another job is running. Wait for it, or cancel it."));
    } else {
        m_form->chooseBlockSizes();
        m_run->click();
    }
}

void LessonsPage::followProfile()
{
    if (currentLesson() != nullptr)
        m_form->replaceLesson(lessonToRun());
    updateControls();
}

void LessonsPage::showRun()
{
    m_redraw.stop();
    const Run* run = currentRun();
    QList<Finding> findings = run != nullptr ? run->findings : QList<Finding>();
    if (const std::optional<Finding> cause = m_workspace.placement().whyEmulated) // the bar says that already
        findings.removeIf([&](const Finding& finding) { return finding.id == cause->id && !hasBlocker({finding}); });
    m_findings->setFindings(m_countFindings + findings);
    const QString kept = keptRun() != nullptr ? keptRun()->output : QString();
    m_sections->plots()->showRun(run, m_job != nullptr ? m_job->result().allOutput() : kept);
    updateControls();
}

void LessonsPage::updateControls()
{
    const bool isIdle = !m_workspace.jobs().isBusy() && currentLesson() != nullptr;
    m_back->setEnabled(m_job == nullptr && m_countJob == nullptr);
    m_form->setEnabled(currentLesson() != nullptr);
    m_findings->setFixesEnabled(isIdle);
    m_run->setEnabled(isIdle && m_form->sweep() && m_workspace.canStartWork());
    m_notebook->setEnabled(currentLesson() != nullptr && m_form->sweep());
    m_sections->source()->setCountingEnabled(isIdle);
    m_recorded->setText(m_recording ? tr("Back to this machine") : tr("Show a recorded H100 run"));
    m_recorded->setEnabled(isIdle && hasRecordedRun(currentLesson()->id));
}

void LessonsPage::startRun()
{
    m_recording.reset();
    m_countFindings.clear();
    m_job = m_workspace.start(m_workspace.requestForLesson(*currentLesson(), m_form->input()), *this);
    connect(m_job, &Job::changed, this, [this] { m_redraw.startUnlessActive(); });
    connect(m_job, &Job::finished, this, &LessonsPage::endRun);
    m_sections->revealPlot();
    updateControls();
    m_redraw.start();
}

void LessonsPage::endRun()
{
    const WorkResult& result = std::exchange(m_job, nullptr)->result();
    m_latest[m_lessons->currentRow()] = {result.run.value(), result.allOutput()};
    showRun();
}

void LessonsPage::startCount()
{
    const Sweep chosen = m_form->sweep().value_or(Sweep{});
    m_countJob = m_workspace.startCount(
        *currentLesson(), chosen.variesBlockSize() ? QString() : formatCounts(chosen.blockSizes), *this);
    connect(m_countJob, &Job::finished, this, &LessonsPage::endCount);
    emit announced(tr("Counting memory accesses…"));
    updateControls();
}

void LessonsPage::endCount()
{
    const Run& run = std::exchange(m_countJob, nullptr)->result().run.value();
    m_countFindings = run.outcome == Outcome::Failed ? run.findings : QList<Finding>();
    m_countFindings.removeIf([](const Finding& finding) { return finding.severity == Severity::Note; });
    if (run.outcome == Outcome::Completed) {
        m_counted[m_lessons->currentRow()] = run;
        m_sections->source()->setCounts(run);
        emit announced(tr("Counted. “%1” prints the same.").arg(countCommand(run).toShell()));
    } else {
        emit announced(run.outcome == Outcome::Cancelled ? tr("Counting was cancelled") : tr("Counting failed"));
    }
    showRun();
}

void LessonsPage::showRecordedRun(Recording kind)
{
    if (!m_recorded->isEnabled())
        return;
    m_recording = {recordedRun(currentLesson()->id, kind), {}};
    openLesson();
    m_sections->revealPlot();
    showRun();
    emit announced(tr("This run was recorded on another machine. Press Run to measure this one."));
}

void LessonsPage::applyFix(const Finding& finding)
{
    const Fix fix = adviceFor(finding).fix;
    if (fix == Fix::ShowRecorded) {
        showRecordedRun();
        return;
    }
    m_workspace.apply(finding);
    if (fix != Fix::LookAgain && fix != Fix::InstallToolkit && fix != Fix::UseWsl)
        m_run->click();
}

} // namespace warpdesk
