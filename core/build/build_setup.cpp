#include "core/build/build_setup.h"

#include "core/findings/catalogue.h"
#include "core/machine/discovery.h"
#include "core/machine/search.h"
#include "core/profile/pairing.h"

namespace warpdesk {

Profile withEmulatorsCompiler(const System& system, Profile profile, const std::function<Machine()>& tools)
{
    const auto isOnPath
        = [&](const char* name) { return !findProgram(system, foldersIn(system, "PATH"), name).isEmpty(); };
    if (profile.hostCompiler.isEmpty() && !isOnPath("g++") && !isOnPath("clang++") && !isOnPath("c++"))
        profile.hostCompiler = compilerForEmulator(tools()).value_or(HostCompiler()).path;
    return profile;
}

BuildSetup setUpBuild(const System& system, const Profile& asked, TypeChoice typeChoice)
{
    if (asked.isEmulated() && system.isWindows())
        return {asked, {}, {makeFinding(FindingId::EmulatorNeedsWsl)}};
    if (asked.isEmulated())
        return {resolveProfile(withEmulatorsCompiler(system, asked, [&] { return discoverTools(system); }), {})};

    BuildSetup setup{asked, discoverTools(system, {{asked.nvcc}, asked.hostCompiler})};
    Machine& machine = setup.machine;
    if (machine.toolkits.isEmpty() && (typeChoice == TypeChoice::Explicit || system.isWindows())) {
        setup.findings = {makeFinding(FindingId::NvccNotFound)};
        return setup;
    }
    if (machine.toolkits.isEmpty()) {
        setup.profile = withEmulatorsCompiler(system, asked, [&] { return machine; });
        setup.profile.type = BuildType::EmuDebug;
        setup.findings << makeFinding(FindingId::BuiltForEmulator);
    } else if (asked.targets.isEmpty() || (asked.nvcc.isEmpty() && machine.toolkits.size() > 1)) {
        const GpuSurvey survey = surveyGpus(system);
        machine.driver = survey.driver;
        machine.gpus = survey.gpus;
        if (machine.gpus.isEmpty() && asked.targets.isEmpty())
            setup.findings << makeFinding(FindingId::BuiltWithoutGpu);
    }
    setup.profile.nvcc = defaultToolkit(machine, asked);
    setup.profile = resolveProfile(setup.profile, setup.machine);
    return setup;
}

} // namespace warpdesk
