#include "core/retrofit/trial_build.h"

#include "core/base/tr.h"
#include "core/doctor/remedy.h"
#include "core/findings/catalogue.h"
#include "core/retrofit/retrofitter.h"
#include "core/retrofit/scratch_copy.h"

namespace warpdesk {

QString TrialResult::summary() const
{
    switch (outcome) {
    case TrialOutcome::NotTried:
        return Tr::tr("It was not built here.");
    case TrialOutcome::Built:
        return Tr::tr("A copy of the project builds.");
    case TrialOutcome::Failed:
        return Tr::tr("A copy of the project did not build. The change stays until you undo it.");
    case TrialOutcome::Cancelled:
        return Tr::tr("The build was cancelled. The change stays until you undo it.");
    }
    return {};
}

TrialBuild::TrialBuild(ChangePlan applied, Machine machine)
    : m_plan(std::move(applied))
    , m_machine(std::move(machine))
{
}

std::optional<Finding> TrialBuild::obstacle() const
{
    const std::optional<BuildSystem> system = m_plan.project.system;
    if (!system)
        return makeFinding(FindingId::TrialHasNoBuildFile);
    // With no nvcc, no Visual Studio has been chosen either.
    if (platform::traits.usesMsvc && m_plan.profile.nvcc.isEmpty())
        return makeFinding(FindingId::NvccNotFound);
    if (const BuildBackend& backend = backendOf(*system); backend.findTool(m_plan.profile.hostCompiler).isEmpty())
        return retrofitterOf(*system).withoutTool.value_or(
            makeFinding(FindingId::BuildToolMissing, {backend.traits.tool}));
    if (m_plan.profile.nvcc.isEmpty())
        return makeFinding(FindingId::NvccNotFound);
    return std::nullopt;
}

void TrialBuild::begin()
{
    if (const std::optional<Finding> finding = obstacle()) {
        conclude(TrialOutcome::NotTried, {atMost(Severity::Note, *finding)});
        return;
    }
    emit progressed({Progress::Stage::Building});
    m_background.run([folder = m_plan.project.path] { return std::make_shared<const ScratchCopy>(folder); },
        [this](const std::shared_ptr<const ScratchCopy>& copy) {
            m_copy = copy;
            build();
        },
        [this](const QString& message) {
            conclude(isCancelled() ? TrialOutcome::Cancelled : TrialOutcome::NotTried,
                {atMost(Severity::Note, makeFinding(FindingId::ProjectUnusable, {message}))});
        });
}

void TrialBuild::build()
{
    m_job = std::make_unique<ProjectBuildJob>(
        Project{m_copy->folder(), m_plan.project.system}, m_plan.profile, m_machine, m_plan.build);
    connect(m_job.get(), &ProjectBuildJob::commandStarted, this, [this](const QString& line) {
        m_result.commands << m_copy->asOriginal(line);
        emit commandStarted(m_result.commands.last());
    });
    connect(m_job.get(), &ProjectBuildJob::lineRead, this,
        [this](const QString& line) { emit lineRead(m_copy->asOriginal(line)); });
    startChild(m_job.get(), [this](const BuildJob& ended) {
        Build built = ended.result();
        m_result.output = m_copy->asOriginal(built.output);
        for (Finding& finding : built.findings)
            finding.evidence = m_copy->asOriginal(finding.evidence);
        if (ended.outcome() == Outcome::Cancelled)
            conclude(TrialOutcome::Cancelled, {});
        else
            conclude(hasBlocker(built.findings) ? TrialOutcome::Failed : TrialOutcome::Built, built.findings);
    });
}

void TrialBuild::conclude(TrialOutcome outcome, const QList<Finding>& findings)
{
    m_result.outcome = outcome;
    m_result.findings = withRemedies(findings, circumstancesOf(m_machine, m_plan.profile));
    finish(outcome == TrialOutcome::Cancelled ? Outcome::Cancelled : outcomeOf(findings), m_result.findings);
}

} // namespace warpdesk
