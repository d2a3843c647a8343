#include "core/tune/tune_job.h"

#include "core/findings/catalogue.h"
#include "core/project/project_settings.h"
#include "core/run/run_job.h"
#include "core/tune/search.h"
#include "core/work/program_source.h"

namespace warpdesk {
namespace {

Run conditionsFor(const TuneRequest& request, const Profile& profile)
{
    RunRequest run{{}, {}, {}, request.machine, profile, profile.isEmulated() ? std::nullopt : request.device};
    run.project = request.project.name();
    return emptyRun(run);
}

// With no GPU there is only checking to do, whichever type was chosen.
BuildType typeToTune(const TuneRequest& request)
{
    return isEmulated(request.type) || !request.device ? BuildType::EmuChecked : request.type;
}

} // namespace

TuneJob::TuneJob(Request request)
    : m_request(std::move(request))
{
    m_result = initialResult(m_request);
}

Tuning TuneJob::initialResult(const Request& request)
{
    Tuning tuning;
    tuning.space = request.tuning.space;
    tuning.conditions = conditionsFor(request, Profile::ofType(typeToTune(request)));
    return tuning;
}

void TuneJob::begin()
{
    emit progressed({Progress::Stage::Building});
    SearchRequest search;
    try {
        requireTunable(m_request.project, m_request.tuning);
        m_request.type = typeToTune(m_request);
        const ProgramSource source = prepareProgram(m_request); // which brings the harness and the settings up to date
        m_result.conditions = conditionsFor(m_request, source.profile);
        m_result.findings = source.findings;
        if (hasEditedBuildFiles(m_request.project))
            m_result.findings << makeFinding(FindingId::TuneIgnoresBuildFiles);
        search = {m_request, source.resolved, m_result, {}, {}};
    } catch (const InputError& error) {
        conclude({makeFinding(FindingId::ProjectUnusable, {error.message()})});
        return;
    }
    if (const Profile& profile = m_result.conditions.profile; compilerOf(profile).isEmpty()) {
        conclude({makeFinding(profile.isEmulated() ? FindingId::EmulatorNeedsWsl : FindingId::NvccNotFound)});
        return;
    }
    search.onChange = m_background.relay<Tuning>([this](const Tuning& soFar) {
        m_result = soFar;
        emit changed();
    });
    search.onProgress = m_background.relay<Progress>([this](const Progress& progress) { emit progressed(progress); });
    m_background.run([search] { return searchSettings(search); },
        [this](const Tuning& tuning) {
            m_result = tuning;
            conclude(tuning.findings);
        },
        [this](const QString& reason) { conclude({makeFinding(FindingId::ProjectUnusable, {reason})}); });
}

void TuneJob::skip()
{
    conclude({makeFinding(FindingId::ProjectCancelled)});
}

void TuneJob::conclude(const QList<Finding>& findings)
{
    m_result.findings = findings;
    m_result.conditions.outcome = m_result.outcome = outcomeOf(findings);
    finish(m_result.outcome, m_result.findings);
}

} // namespace warpdesk
