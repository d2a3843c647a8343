#include "core/work/program_source.h"

#include "core/base/locations.h"
#include "core/build/cached_build.h"
#include "core/profile/libraries.h"
#include "core/project/harness_copy.h"
#include "core/project/project_build.h"
#include "core/project/project_settings.h"
#include "core/project/project_tools.h"
#include "core/run/bench_program.h"
#include "core/work/data_files.h"

namespace warpdesk {
namespace {

// A build whose result is known beforehand.
class KnownBuild final : public BuildJob {
public:
    explicit KnownBuild(Build build) { m_result = std::move(build); }

private:
    void begin() override { finishWith(Build(m_result)); }
};

Profile estimatingIfWanted(const Profile& profile, const WorkRequest& request)
{
    return request.card && profile.type == BuildType::EmuRelease ? profile.estimating() : profile;
}

ProgramSource prepareLesson(const WorkRequest& request)
{
    const Profile profile = resolveLessonProfile(request);
    if (needsWsl(profile, request.machine))
        return {profile, std::make_unique<KnownBuild>(Build{{}, {}, {makeFinding(FindingId::EmulatorNeedsWsl)}})};
    if (profile.isBuiltIn()) {
        const QString& named = request.lesson->program;
        const QString program = named.isEmpty() ? builtInProgramFor(builtInLessonsProgram(), profile.type) : named;
        return {profile, std::make_unique<KnownBuild>(Build{program, {}, {}})};
    }
    if (const std::optional<Finding> missing = missingLibrary(profile, request.machine))
        return {profile, std::make_unique<KnownBuild>(Build{{}, {}, {*missing}})};
    const BuildPlan plan = planLessonBuild(request.lesson->lesson.id, profile, request.machine);
    return {profile, std::make_unique<CachedBuildJob>(plan), plan.commandLines()};
}

// A Check uses compute-sanitizer on a GPU, and otherwise the emulator.
void chooseChecker(ProgramSource& source, const WorkRequest& request)
{
    if (!source.profile.isEmulated() && request.device) {
        source.sanitizer = findToolkitProgram(source.profile.nvcc, "compute-sanitizer");
        if (source.sanitizer.isEmpty())
            source.findings << makeFinding(FindingId::SanitizerMissing);
    }
    source.profile
        = source.resolved.forType(source.sanitizer.isEmpty() ? BuildType::EmuDebug : typeWithLines(request.project));
}

ProgramSource prepareProject(WorkRequest& request)
{
    Project& project = request.project = openProject(request.project.path); // its manifest may have changed since
    if (request.task != Task::Build)
        requireFittingDataFiles(project);
    ProgramSource source;
    source.findings = updateHarness(project);
    if (const std::optional<Prebuilt>& prebuilt = request.prebuilt) {
        source.profile = prebuilt->profile;
        source.commands = prebuilt->commands;
        source.job = std::make_unique<KnownBuild>(Build{prebuilt->program, prebuilt->output, {}});
        return source;
    }
    if (project.manifest && request.profiles)
        source.findings << updateSettings(project, *request.profiles, request.machine);
    source.resolved = project.manifest
        ? project.manifest->resolved
        : chooseTools(request.profiles.value_or(Profiles()), project.kind(), request.machine).resolved;
    if (Profile& emulator = source.resolved.emulator; targetsInFlags(nvccFlags(emulator)).isEmpty())
        emulator.targets = request.cardTargets;
    source.profile = estimatingIfWanted(source.resolved.forType(request.type), request);
    if (request.task == Task::Check)
        chooseChecker(source, request);
    source.job = std::make_unique<ProjectBuildJob>(project, source.profile, request.machine);
    return source;
}

} // namespace

ProgramSource prepareProgram(WorkRequest& request)
{
    if (request.program)
        return {{}, std::make_unique<KnownBuild>(Build{request.program->locate().first(), {}, {}})};
    return request.lesson ? prepareLesson(request) : prepareProject(request);
}

Profile resolveLessonProfile(const WorkRequest& request)
{
    const Profile asked = request.askedProfile();
    const bool needsNoBuild = !request.device && asked.isBuiltIn();
    return estimatingIfWanted(resolveProfile(asked, needsNoBuild ? Machine() : request.machine), request);
}

BuildType typeWithLines(const Project& project)
{
    return project.system ? backendOf(*project.system).traits.typeWithLines : BuildType::Profile;
}

} // namespace warpdesk
