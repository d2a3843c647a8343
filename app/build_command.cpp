#include "app/foreground.h"
#include "app/profile_options.h"
#include "core/base/json.h"
#include "core/base/output_guard.h"
#include "core/base/tr.h"
#include "core/build/file_build.h"
#include "core/doctor/remedy.h"
#include "core/findings/catalogue.h"
#include "core/profile/libraries.h"
#include "core/workspace/build_setup.h"

namespace warpdesk {

ExitCode buildCommand(CommandLine& line)
{
    line.addOperands("PROJECT|FILE",
        Tr::tr("A project's folder or build file; or a .cu file, and any further .cu, .cpp, .c, .o or .a files of the "
               "same program."));
    line.addOption(
        {{"o", "out"}, Tr::tr("The program to make. Default: the first file's name, in this folder."), "PROGRAM"});
    addProfileOptions(line);
    addFreshProfileOption(line);
    line.parse();
    if (std::ranges::any_of(line.operands(), namesProject))
        return buildProject(line);
    const FileBuild files = makeFileBuild(line.operands(), line.value("out"));
    const Profile asked = readProfile(line);
    requireSafeOutputs({{files.program, kindBuiltWith(asked.extraFlags)}}, files.sources);
    const TypeChoice typeChoice = line.has("type") ? TypeChoice::Explicit : TypeChoice::Default;
    const BuildSetup setup = interruptibly([&] { return setUpBuild(LocalSystem(), asked, typeChoice); });

    Build build;
    QStringList commands;
    if (const std::optional<Finding> missing = missingLibrary(setup.profile, setup.machine)) {
        build.findings << *missing;
    } else if (setup.hasCompiler()) {
        FileBuildJob job(files, setup.profile, setup.machine);
        commands << job.command().shellLines();
        QObject::connect(&job, &Job::lineRead, [](const QString& text) { printMessage(text + '\n'); });
        printMessage(commands.join('\n') + '\n');
        runInForeground(job);
        build = job.result();
    }
    const bool succeeded = !build.program.isEmpty();
    build.findings << setup.findings << ignoredOptions(line, setup.profile);
    if (!succeeded) // there is no program for it to be about
        build.findings.removeAll(makeFinding(FindingId::BuiltWithoutGpu));
    build.findings = withRemedies(build.findings, circumstancesOf(setup.machine, setup.profile));

    printMessage(findingsAsText(withoutRepeats(build.findings, build.output)));
    if (line.has("json"))
        printResult(json::indented({{"program", succeeded ? QJsonValue(build.program) : QJsonValue()},
            {"profile", json::write(setup.profile)}, {"commands", json::write(commands)}, {"output", build.output},
            {"findings", findingsAsJson(build.findings)}}));
    else if (succeeded)
        printResult(Tr::tr("Built %1 (%2).\n").arg(build.program, buildTypeLabel(setup.profile.type)).toUtf8());
    return succeeded ? ExitCode::Done : ExitCode::Failed;
}

} // namespace warpdesk
