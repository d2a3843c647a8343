#include "app/carry_out.h"
#include "app/place.h"
#include "app/profile_options.h"
#include "core/base/tr.h"
#include "core/doctor/checkup_job.h"
#include "core/doctor/checkup_report.h"
#include "core/doctor/checkup_words.h"
#include "core/doctor/examine.h"
#include "core/findings/catalogue.h"
#include "core/install/toolkit_store.h"
#include "core/machine/discovery.h"
#include "core/remote/remote_checkup_job.h"

namespace warpdesk {
namespace {

// One line for each link as it becomes known, since the driver and the test build take seconds.
class LinkReporter {
public:
    void show(const Checkup& soFar)
    {
        for (const Link link : allLinks) {
            if (soFar[link].health == Health::Pending || m_shown.contains(link))
                continue;
            m_shown << link;
            const QList<Finding>& findings = soFar[link].findings;
            const QString seen = soFar[link].health > Health::Good && !findings.isEmpty()
                ? adviceFor(findings.first()).seen
                : QString();
            printMessage(QString("… %1: %2. %3").arg(linkTitle(link), linkSummary(soFar, link), seen).trimmed() + '\n');
        }
    }

private:
    QList<Link> m_shown;
};

Checkup check(const Profile& asked)
{
    const LocalSystem system;
    LinkReporter progress;
    const Machine machine = interruptibly([&] {
        ToolkitStore::sweepIfIdle();
        return discoverMachine(system, {{asked.nvcc}, asked.hostCompiler},
            [&](const Machine& tools) { progress.show(examine(system, tools, asked)); });
    });
    Checkup result;
    CheckupJob job(system, machine, asked);
    QObject::connect(&job, &CheckupJob::progressed, [&](const Checkup& soFar) { progress.show(soFar); });
    QObject::connect(&job, &CheckupJob::finished, [&](const Checkup& checkup) { result = checkup; });
    carryOut(job);
    printMessage("\n");
    return result;
}

Checkup checkElsewhere(Place& place, Profile asked)
{
    std::ignore = place.discover(asked);
    LinkReporter progress;
    RemoteCheckupJob job(place.connection(), asked);
    QObject::connect(&job, &RemoteCheckupJob::checkupChanged, [&] { progress.show(job.checkup()); });
    carryOut(job);
    printMessage("\n");
    if (!job.failure().isEmpty())
        throw Unreached(job.failure());
    return job.checkup();
}

} // namespace

ExitCode doctorCommand(CommandLine& line)
{
    line.addOption("report", Tr::tr("Print Markdown for a forum or a teacher, without user and host names."));
    line.addOption("install", Tr::tr("Show which toolkit from conda-forge suits this machine, and its size."));
    line.addOption("yes", Tr::tr("With --install: go ahead and install it. It needs no root."));
    line.addOption("uninstall", Tr::tr("Remove a toolkit that Warpdesk installed."), "VERSION");
    addProfileOptions(line);
    Place::addOptions(line);
    line.parse();
    line.forbidWith("on", {"install", "uninstall", "report"});
    Place place(line);
    if (line.has("uninstall"))
        return uninstallToolkit(line);
    if (line.has("install"))
        return installToolkit(line);
    if (line.has("yes"))
        throw InputError(Tr::tr("--yes goes only with --install."));
    line.forbidWith("report", {"json"});

    const Checkup checkup = line.has("on") ? checkElsewhere(place, readProfile(line)) : check(readProfile(line));
    if (line.has("json"))
        printResult(json::indented(checkupAsJson(checkup)));
    else if (line.has("report"))
        printResult(checkupAsMarkdown(checkup, Anonymiser(checkup.machine)).toUtf8());
    else
        printResult(checkupAsText(checkup).toUtf8());
    return checkup.health() == Health::Broken || checkup.cancelled ? ExitCode::Failed : ExitCode::Done;
}

} // namespace warpdesk
