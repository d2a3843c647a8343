#include "ui/retrofit/change_dialog.h"

#include "core/job/background_job.h"
#include "ui/retrofit/change_form.h"
#include "ui/widgets/diff_view.h"
#include "ui/widgets/findings_view.h"
#include "ui/widgets/output_view.h"
#include "ui/widgets/page_stack.h"
#include "ui/widgets/parts.h"

#include <QTabBar>

namespace warpdesk {

ChangeDialog::ChangeDialog(Workspace& workspace, Action action, const QString& project, QWidget* parent)
    : QDialog(parent)
    , m_workspace(workspace)
    , m_actions(named(flatTabs(), "changeActions", tr("What to do")))
    , m_purpose(paragraph({}, Text::Muted))
    , m_form(new ChangeForm(workspace, project))
    , m_findings(named(new FindingsView, "changeFindings"))
    , m_verdictIcon(new IconView)
    , m_verdict(named(paragraph({}, Text::Strong), "changeVerdict"))
    , m_example(column({}, 4))
    , m_views(named(flatTabs(), "changeViews", tr("What to show")))
    , m_diff(named(new DiffView, "diff", tr("The change")))
    , m_removedApis(named(new OutputView, "removedApis", tr("Removed APIs")))
    , m_output(named(new OutputView, "trialOutput", tr("Build")))
    , m_command(named(new ElidedLabel(Text::Code), "changeCommand"))
    , m_copy(copyButton(tr("Copy the command"), [this] { return m_command->text(); }))
    , m_stop(named(new QPushButton(tr("Stop the build")), "stopTrial"))
    , m_driverApi(named(primaryButton(tr("New driver-api project…")), "newDriverApi"))
    , m_open(named(primaryButton(tr("Open the project")), "openChanged"))
    , m_apply(named(primaryButton(tr("Apply")), "applyChange"))
{
    setObjectName("changeProject");
    setWindowTitle(tr("Change a project"));
    setAttribute(Qt::WA_DeleteOnClose);
    for (const QString& title : {tr("Add CUDA"), tr("Upgrade"), tr("Undo")})
        m_actions->addTab(title);
    for (const Fix fix : {Fix::LookAgain, Fix::UseDetectedArchitectures, Fix::UseBuiltIn, Fix::ShowRecorded,
             Fix::UseEmulator, Fix::UsePair, Fix::InstallToolkit, Fix::UseWsl})
        m_findings->omitFix(fix); // they are for Warpdesk's own builds
    QFrame* advice = scrollingCard(column({m_example, m_findings, m_purpose, Stretch{}}, 14));
    advice->setObjectName("changeAdvice");
    QWidget* left = panel(column({m_actions, m_form, Grow{advice}}, 10));
    left->setFixedWidth(24 * fontMetrics().height());
    QBoxLayout* middle = row({left, makeOutcome()}, pageMargin);
    QBoxLayout* body = column({Grow{middle}, makeFooter()}, 12);
    body->setContentsMargins(pageMargin, 12, pageMargin, 12);
    setLayout(body);
    resize(1180, 640);

    connect(m_form, &ChangeForm::changed, this, &ChangeDialog::replan);
    connect(m_form, &ChangeForm::typing, this, [this] {
        if (dropPlan())
            showPrompt(tr("Press Enter to see the plan."));
    });
    m_actions->setCurrentIndex(static_cast<int>(action));
    connect(m_actions, &QTabBar::currentChanged, m_form,
        [this](int index) { m_form->setAction(static_cast<Action>(index)); });
    m_form->setAction(action);
    m_form->setFocus();
}

QLayout* ChangeDialog::makeOutcome()
{
    auto* stack = new PageStack;
    for (QPlainTextEdit* view : std::initializer_list<QPlainTextEdit*>{m_diff, m_removedApis, m_output}) {
        stack->addWidget(view);
        m_views->addTab(view->accessibleName());
    }
    m_views->setUsesScrollButtons(false);
    m_removedApis->setWordWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    m_diff->setPlaceholderText(tr("Each change is shown here before it is made."));
    connect(m_views, &QTabBar::currentChanged, stack, &QStackedWidget::setCurrentIndex);
    QBoxLayout* header = row({m_verdictIcon, Grow{m_verdict}, m_views});
    return column({header, Grow{stack}});
}

QLayout* ChangeDialog::makeFooter()
{
    auto* close = named(new QPushButton(tr("Close")), "closeChange");
    for (QPushButton* button : {m_stop, close, m_driverApi, m_open, m_apply}) {
        button->setProperty("roomy", true);
        button->setAutoDefault(false); // Enter in a field must not change a project
    }
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_stop, &QPushButton::clicked, this, [this] { m_trial->cancel(); });
    connect(m_apply, &QPushButton::clicked, this, &ChangeDialog::apply);
    connect(m_open, &QPushButton::clicked, this, [this] {
        accept();
        const QString file = m_plan.project.path + '/' + m_plan.build.buildFile;
        emit openRequested(namesProject(file) ? file : m_plan.project.path);
    });
    connect(m_driverApi, &QPushButton::clicked, this, [this] {
        accept();
        emit templateRequested("driver-api");
    });
    return row({m_copy, Grow{m_command}, m_stop, close, m_driverApi, m_open, m_apply});
}

bool ChangeDialog::dropPlan()
{
    if (m_stage == Stage::Applying || m_stage == Stage::Building)
        return false;
    if (Job* outdated = std::exchange(m_planning, nullptr)) {
        outdated->disconnect(this);
        outdated->cancel();
    }
    m_plan = {};
    m_command->clear();
    m_copy->hide();
    const QStringList purposes{tr("Your project gets a new folder with a kernel and its settings, and a few lines in "
                                  "its build file that include it."),
        tr("Updates an old toolkit version, dropped architectures and flags, and renamed functions. Other removed "
           "functions are listed for you to change."),
        tr("The latest change is taken back byte for byte, unless that would discard an edit of yours.")};
    m_purpose->setText(purposes.at(m_actions->currentIndex()));
    return true;
}

void ChangeDialog::showPrompt(const QString& text)
{
    showPlan({});
    enter(Stage::Planned, severityIcon(Severity::Note), text);
}

void ChangeDialog::replan()
{
    if (!dropPlan())
        return;
    try {
        const ChangeRequest request = m_form->request();
        showPrompt(tr("Choose a CMake, Makefile, qmake or Visual Studio project."));
        if (request.project.isEmpty())
            return;
        enter(Stage::Planning, themedIcon("pending"), tr("Reading the project…"));
        if (m_workspace.isScanning()) // its end asks again
            return;
        m_command->setText(commandFor(request).toShell());
        m_copy->show();
        // It runs CMake and nvcc, which must not disturb a job that is being timed.
        m_planning = m_workspace.jobs().start(
            std::make_unique<BackgroundJob<ChangePlan>>([request] { return planChange(request); }), *this);
        connect(m_planning, &Job::finished, this, [this] { planned(*std::exchange(m_planning, nullptr)); });
        if (m_workspace.jobs().isHeldUp(*m_planning))
            m_verdict->setText(tr("Waiting for the running job to end…"));
    } catch (const InputError& error) {
        showFailure({makeFinding(FindingId::ProjectUnusable, {error.message()})});
    }
}

void ChangeDialog::planned(const JobOf<ChangePlan>& job)
{
    if (job.isCancelled())
        showPrompt(tr("Press Enter to see the plan."));
    else if (job.outcome() == Outcome::Failed)
        showFailure(job.findings());
    else
        showPlan(job.result());
}

void ChangeDialog::showPlan(const ChangePlan& plan)
{
    m_plan = plan;
    if (!plan.targets.isEmpty())
        m_form->setTargets(plan.targets, plan.target);
    m_findings->setFindings(plan.findings);
    m_purpose->setVisible(plan.findings.isEmpty() && !plan.example);
    showExample();
    // The user's own files matter most, so they come first.
    QList<FileChange> changes = plan.changes;
    std::ranges::stable_sort(changes, {}, [](const FileChange& change) { return !change.before || !change.after; });
    m_diff->setDiff(plan.byHand.isEmpty() ? unifiedDiff(changes) : plan.byHand.toUtf8());
    m_removedApis->restart();
    for (const RemovedUse& use : plan.removedUses)
        m_removedApis->addLine(use.describe());
    m_views->setTabText(static_cast<int>(View::Diff), plan.byHand.isEmpty() ? tr("The change") : tr("To add by hand"));
    m_views->setTabText(static_cast<int>(View::RemovedApis), tr("Removed APIs (%1)").arg(plan.removedUses.size()));
    offerView(View::RemovedApis, !plan.removedUses.isEmpty());
    offerView(View::Build, false);
    m_views->setCurrentIndex(
        static_cast<int>(plan.changes.isEmpty() && !plan.removedUses.isEmpty() ? View::RemovedApis : View::Diff));

    if (plan.has(FindingId::TargetNotChosen)) {
        m_findings->setFindings({atMost(Severity::Note, plan.findings.first())});
        enter(Stage::Planned, severityIcon(Severity::Note), tr("Choose the target that is to get CUDA."));
    } else if (hasBlocker(plan.findings)) {
        enter(
            Stage::Planned, severityIcon(Severity::Blocker), tr("This cannot be done safely, so nothing will change."));
    } else if (plan.isApplicable()) {
        enter(Stage::Planned, severityIcon(Severity::Note),
            plan.changes.size() == 1 ? tr("1 file will change when you press Apply.")
                                     : tr("%1 files will change when you press Apply.").arg(plan.changes.size()));
    } else {
        enter(Stage::Planned, severityIcon(Severity::Note), tr("There is nothing for Warpdesk to change."));
    }
}

void ChangeDialog::offerView(View view, bool isOffered)
{
    // Qt keeps the bar's old width after a change, and forgets the change on a call that makes none.
    if (m_views->isTabVisible(static_cast<int>(view)) != isOffered)
        m_views->setTabVisible(static_cast<int>(view), isOffered);
    m_views->updateGeometry();
}

void ChangeDialog::showFailure(const QList<Finding>& findings)
{
    showPlan({.findings = findings});
    enter(Stage::Planned, severityIcon(Severity::Blocker), tr("Nothing has changed."));
}

void ChangeDialog::showExample()
{
    clearLayout(m_example);
    if (!m_plan.example)
        return;
    m_example->addWidget(paragraph(m_plan.example->describe()));
    m_example->addWidget(commandLine(m_plan.example->include));
    m_example->addWidget(commandLine(m_plan.example->call));
}

void ChangeDialog::apply()
{
    enter(Stage::Applying, themedIcon("pending"), tr("Writing…"));
    m_background.run(
        [plan = m_plan] {
            applyPlan(plan);
            return plan.action;
        },
        [this](Action done) {
            if (done != Action::Undo) {
                tryBuilding();
                return;
            }
            m_findings->setFindings({});
            enter(Stage::Applied, themedIcon("check", &Theme::good), m_plan.summary());
        },
        [this](const QString& message) { showFailure({makeFinding(FindingId::ProjectUnusable, {message})}); });
}

void ChangeDialog::tryBuilding()
{
    m_plan.profile.type = m_workspace.gpuProfile().type;
    m_output->restart();
    m_trial = m_workspace.jobs().start(std::make_unique<TrialBuild>(m_plan, m_workspace.localMachine()), *this);
    connect(m_trial, &TrialBuild::commandStarted, m_output, &OutputView::addCommand);
    connect(m_trial, &TrialBuild::commandStarted, this, [this] {
        offerView(View::Build, true);
        m_views->setCurrentIndex(static_cast<int>(View::Build));
    });
    connect(m_trial, &TrialBuild::lineRead, m_output, &OutputView::addLine);
    connect(m_trial, &TrialBuild::finished, this, [this] { showApplied(std::exchange(m_trial, nullptr)->result()); });
    enter(Stage::Building, themedIcon("pending"), m_plan.summary() + ' ' + tr("Building a copy of the project…"));
}

void ChangeDialog::showApplied(const TrialResult& result)
{
    const auto icon = [&] {
        switch (result.outcome) {
        case TrialOutcome::NotTried:
            return severityIcon(Severity::Note);
        case TrialOutcome::Built:
            return themedIcon("check", &Theme::good);
        case TrialOutcome::Failed:
            return severityIcon(Severity::Blocker);
        case TrialOutcome::Cancelled:
            return themedIcon("skipped");
        }
        Q_UNREACHABLE();
    };
    m_findings->setFindings(result.findings + m_plan.findings);
    if (result.outcome == TrialOutcome::Failed) // what went wrong comes first
        clearLayout(m_example);
    enter(Stage::Applied, icon(), m_plan.summary() + ' ' + result.summary());
}

void ChangeDialog::enter(Stage stage, const QIcon& icon, const QString& verdict)
{
    m_stage = stage;
    m_verdictIcon->setIcon(icon);
    m_verdict->setText(verdict);
    for (QWidget* input : std::initializer_list<QWidget*>{m_actions, m_form})
        input->setEnabled(stage != Stage::Applying && stage != Stage::Building);
    const bool mayOpen = stage == Stage::Applied && m_plan.project.system;
    const bool isTooOld = m_plan.has(FindingId::VcprojTooOld);
    m_stop->setVisible(stage == Stage::Building);
    m_driverApi->setVisible(isTooOld);
    m_open->setVisible(mayOpen);
    m_apply->setVisible(!mayOpen && !isTooOld);
    m_apply->setEnabled(stage == Stage::Planned && m_plan.isApplicable());
    if (mayOpen)
        m_open->setFocus();
}

} // namespace warpdesk
