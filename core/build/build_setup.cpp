#include "core/build/build_setup.h"

#include "core/doctor/catalogue.h"
#include "core/machine/discovery.h"
#include "core/machine/tool_discovery.h"

namespace warpdesk {

BuildSetup setUpBuild(const System& system, const Profile& asked, TypeChoice typeChoice)
{
    if (asked.isEmulated())
        return {resolveProfile(asked, {})};

    BuildSetup setup{asked};
    setup.machine.toolkits = discoverToolkits(system, {asked.nvcc});
    if (asked.nvcc.isEmpty())
        setup.profile.nvcc = setup.machine.toolkits.value(0).nvcc;
    if (!setup.hasCompiler() && typeChoice == TypeChoice::Explicit) {
        setup.findings = {{"nvcc-not-found", Severity::Blocker, {}, {}}};
        return setup;
    }
    if (!setup.hasCompiler()) {
        setup.profile.type = BuildType::EmuDebug;
        setup.findings << makeFinding("built-for-emulator");
    } else if (asked.targets.isEmpty()) {
        setup.machine.gpus = surveyGpus(system).gpus;
        if (setup.machine.gpus.isEmpty())
            setup.findings << makeFinding("built-without-gpu");
    }
    setup.profile = resolveProfile(setup.profile, setup.machine);
    return setup;
}

} // namespace warpdesk
