// `doctor --install` and `doctor --uninstall`.

#include "app/command_line.h"
#include "app/foreground.h"
#include "core/base/tr.h"
#include "core/findings/catalogue.h"
#include "core/install/install_job.h"
#include "core/install/toolkit_store.h"

namespace warpdesk {

ExitCode installToolkit(const CommandLine& line)
{
    line.allowOnlyWith("install", {"yes", "json"});
    const LocalSystem system;
    InstallJob job(system);
    const Installation& result = job.result();
    const std::optional<InstallPlan>& plan = result.plan;
    QObject::connect(&job, &Job::changed, [&] {
        if (!line.has("yes")) {
            job.cancel();
            return;
        }
        printMessage(describePlan(plan.value()) + '\n');
        job.proceed();
    });
    QObject::connect(&job, &Job::progressed, [shown = 0](const Progress& progress) mutable {
        const int step = std::min(progress.done, downloadShare) / 8;
        if (step > std::exchange(shown, std::max(shown, step)))
            printMessage(describeProgress(progress) + '\n');
    });
    printMessage(Tr::tr("Asking conda-forge which toolkit suits this machine…\n"));
    runInForeground(job);

    const bool wasOnlyAsked = plan && !line.has("yes");
    const QList<Finding> findings = wasOnlyAsked ? QList<Finding>() : job.findings();
    if (hasBlocker(findings))
        printMessage(result.output);
    printMessage(findingsAsText(findings));
    if (line.has("json"))
        printResult(
            json::indented({{"plan", json::write(plan)}, {"nvcc", result.nvcc.isEmpty() ? QJsonValue() : result.nvcc},
                {"commands", json::write(result.commands)}, {"findings", findingsAsJson(findings)}}));
    else if (wasOnlyAsked)
        printResult(
            Tr::tr("%1\nIt goes into %2, under NVIDIA's licence.\nTo install it: warpdesk doctor --install --yes\n")
                .arg(describePlan(*plan), ToolkitStore::folderFor(plan->toolkit))
                .toUtf8());
    else if (!result.nvcc.isEmpty() && findings.isEmpty())
        printResult(Tr::tr("Installed %1. “warpdesk doctor” tests it.\n").arg(result.nvcc).toUtf8());
    return wasOnlyAsked || !result.nvcc.isEmpty() ? ExitCode::Done : ExitCode::Failed;
}

ExitCode uninstallToolkit(const CommandLine& line)
{
    line.allowOnlyWith("uninstall", {"json"});
    const auto wanted = QVersionNumber::fromString(line.value("uninstall").trimmed());
    QList<QVersionNumber> installed = ToolkitStore::versions();
    const QString listed = json::write(installed).toVariant().toStringList().join(", ");
    installed.removeIf([&](const QVersionNumber& version) { return wanted.isNull() || !wanted.isPrefixOf(version); });
    if (installed.size() != 1)
        throw InputError(listed.isEmpty()
                ? Tr::tr("Warpdesk has installed no toolkit.")
                : Tr::tr("--uninstall takes one of the versions that Warpdesk installed: %1.").arg(listed));
    const QString folder = ToolkitStore::folderFor(installed.first());
    ToolkitStore::remove(folder);
    printResult(
        line.has("json") ? json::indented({{"removed", folder}}) : Tr::tr("Removed %1.\n").arg(folder).toUtf8());
    return ExitCode::Done;
}

} // namespace warpdesk
