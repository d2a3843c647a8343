#include "core/workspace/build_setup.h"

#include "core/findings/catalogue.h"
#include "core/machine/discovery.h"
#include "core/profile/pairing.h"
#include "core/project/project_tools.h"

namespace warpdesk {

BuildSetup setUpBuild(const System& system, const Profile& asked, TypeChoice typeChoice)
{
    if (asked.isEmulated() && !system.traits().hasEmulatorCompiler)
        return {asked, {}, {makeFinding(FindingId::EmulatorNeedsWsl)}};
    if (asked.isEmulated())
        return {resolveProfile(withEmulatorsCompiler(system, asked, [&] { return discoverTools(system); }), {})};

    BuildSetup setup{asked, discoverTools(system, {{asked.nvcc}, asked.hostCompiler})};
    Machine& machine = setup.machine;
    if (machine.toolkits.isEmpty() && (typeChoice == TypeChoice::Explicit || !system.traits().hasEmulatorCompiler)) {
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
