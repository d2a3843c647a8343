#include "app/place_options.h"
#include "app/profile_options.h"
#include "core/base/tr.h"
#include "core/findings/catalogue.h"
#include "core/project/new_project.h"

namespace warpdesk {

ExitCode newCommand(CommandLine& line)
{
    QStringList ids;
    for (const Template& each : templates())
        ids << each.id;
    line.addOperand("DIR", Tr::tr("A folder that is empty, or not there yet. Its name is the project's."));
    line.addOption(
        "template", Tr::tr("The folder of an exercise, or one of %1. Default: the first.").arg(ids.join(", ")), "NAME");
    line.addOption("system", Tr::tr("cmake, make, or vs for a Visual Studio solution. Default: cmake."), "SYSTEM");
    line.addOption(
        "vs", Tr::tr("That Visual Studio: 2019, 2022 or 2026. Default: this machine's, or else 2022."), "YEAR");
    line.addOption("dry-run", Tr::tr("List the files, and write nothing."));
    addProfileOptions(line);
    line.parse();

    NewProject wanted{line.operand(0), findTemplate(line.has("template") ? line.value("template") : ids.first())};
    if (line.has("vs")) {
        wanted.system = BuildSystem::VisualStudio;
        wanted.studio = parseName<Studio>(line.value("vs"));
    }
    if (line.has("system"))
        wanted.system
            = static_cast<BuildSystem>(indexOfChoice(line.value("system"), allNames<BuildSystem>().mid(0, 3)));
    if (line.has("vs") && wanted.system != BuildSystem::VisualStudio)
        throw InputError(Tr::tr("--vs goes only with --system vs."));
    wanted.defaultType = readType(line);
    wanted.profiles = readProfiles(line, {});
    const Machine machine = discoverFor(wanted.profiles);
    if (!line.has("vs"))
        wanted.studio = defaultStudio(machine);
    const ProjectPlan plan = planProject(wanted, machine);
    if (!line.has("dry-run"))
        createProject(plan);

    QStringList files;
    for (const SourceFile& file : plan.files)
        files << file.path;
    files.sort();
    printMessage(findingsAsText(plan.findings));
    if (line.has("json"))
        printResult(
            json::indented({{"folder", plan.folder}, {"template", wanted.origin.id}, {"system", nameOf(wanted.system)},
                {"files", json::write(files)}, {"findings", findingsAsJson(plan.findings)}}));
    else if (line.has("dry-run"))
        printResult((files.join('\n') + '\n').toUtf8());
    else if (wanted.origin.isExercise() && wanted.system != BuildSystem::VisualStudio)
        printResult(Tr::tr("Created %1.\n\n%2\n\nFill the gap in %3, then check it with:\n  %4\n")
                        .arg(plan.folder, wanted.origin.summary, wanted.origin.firstFile,
                            joinForShell({"warpdesk", "run", plan.folder}))
                        .toUtf8());
    else if (wanted.system == BuildSystem::VisualStudio && !platform::isWindows)
        printResult(Tr::tr("Created %1. Its README.md says how to build it.\n").arg(plan.folder).toUtf8());
    else
        printResult(Tr::tr("Created %1. Edit %2, then build and run it with:\n  %3\n")
                        .arg(plan.folder, wanted.origin.firstFile, joinForShell({"warpdesk", "run", plan.folder}))
                        .toUtf8());
    return ExitCode::Done;
}

} // namespace warpdesk
