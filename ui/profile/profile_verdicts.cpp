#include "ui/profile/profile_verdicts.h"

#include "core/base/command.h"
#include "core/base/tr.h"
#include "core/doctor/examine.h"
#include "core/profile/libraries.h"
#include "ui/style/theme.h"

namespace warpdesk {
namespace {

QList<ProfileVerdict> judgeEmulator(
    const Workspace& workspace, const Profile& profile, const std::optional<Finding>& cause)
{
    const QString what = profile.type != BuildType::EmuRelease
        ? Tr::tr("Kernels run on this CPU, checked for races and bad memory accesses.")
        : Tr::tr("Kernels run on this CPU, with no checks for races, and not at a GPU's speed.");
    QList<ProfileVerdict> verdicts{{Severity::Note, cause ? adviceFor(*cause).seen + ' ' + what : what}};
    if (workspace.remote())
        verdicts.first().text = Tr::tr("%1: %2").arg(workspace.remote()->shortTitle(), verdicts.first().text);
    if (needsWsl(profile, workspace.machine()))
        verdicts = {{Severity::Blocker, Tr::tr("On Windows this runs in WSL: choose that under “Run on”.")}};
    else if (!profile.isBuiltIn() && workspace.machine().hostCompilers.isEmpty())
        verdicts.prepend({Severity::Blocker, Tr::tr("These options need g++ or clang++, and neither was found.")});
    return verdicts;
}

} // namespace

QIcon ProfileVerdict::icon() const
{
    return severity ? severityIcon(*severity) : themedIcon("check", &Theme::good);
}

QList<ProfileVerdict> judgeProfile(const Workspace& workspace, const Profile& profile, const QList<Gpu>& gpus,
    const std::optional<Finding>& whyEmulated)
{
    if (profile.isEmulated())
        return judgeEmulator(workspace, profile, whyEmulated);
    const Machine& machine = workspace.machine();
    const DeviceCode code = deviceCodeOf(workspace, profile);
    const Toolkit* toolkit = machine.findToolkit(profile.nvcc);
    QList<ProfileVerdict> verdicts;
    if (toolkit != nullptr) {
        for (const QString& error : targetErrors(code.targets, toolkit->architectures))
            verdicts.append({Severity::Blocker, error});
        for (const Finding& refusal : examineCompiler(rankPairs(machine, profile).first(), machine))
            verdicts.append({Severity::Blocker, adviceFor(refusal).seen});
        if (const std::optional<Finding> missing = workspace.remote() ? std::nullopt : missingLibrary(profile, machine))
            verdicts.append({Severity::Blocker, adviceFor(*missing).seen});
        if (!verdicts.isEmpty()) // nothing will be built, so nothing will run
            return verdicts;
        for (const QString& warning : deprecationWarnings(code.targets))
            verdicts.append({Severity::Warning, warning});
    }
    for (const Gpu& gpu : gpus) {
        const QString name = machine.gpus.size() > 1 ? Tr::tr("GPU %1, %2").arg(gpu.index).arg(gpu.name) : gpu.name;
        ProfileVerdict verdict{{}, Tr::tr("%1: %2").arg(name, describeFit(code, gpu, machine.driver))};
        if (const Fit fit = fitOf(code, gpu, machine.driver); fit != Fit::Native)
            verdict.severity = runs(fit) ? Severity::Note : Severity::Blocker;
        verdicts << verdict;
    }
    if (gpus.isEmpty())
        verdicts.append({Severity::Note, Tr::tr("No GPU is in use, so no kernel will run")});

    std::ranges::stable_sort(verdicts, std::greater(), &ProfileVerdict::severity);
    return verdicts;
}

DeviceCode deviceCodeOf(const Workspace& workspace, const Profile& profile)
{
    const Profile resolved = resolveProfile(profile, workspace.machine());
    const Toolkit* toolkit = workspace.machine().findToolkit(resolved.nvcc);
    if (toolkit == nullptr)
        return workspace.place().builtIn.gpu.deviceCode();
    return {toolkit->version, targetsInFlags(nvccFlags(resolved))};
}

QString exampleCommand(const Workspace& workspace, const Profile& profile)
{
    const QStringList files{"kernel.cu", "-o", "kernel"};
    const Profile resolved = resolveProfile(profile, workspace.machine());
    if (!compilerOf(resolved).isEmpty())
        return compileCommand(resolved, files).shellLines().join(" && ");
    const QStringList flags = profile.isEmulated() ? QStringList() : workspace.place().builtIn.gpu.program.flags;
    return flags.isEmpty() ? QString() : Command{"nvcc", flags + files}.toShell();
}

} // namespace warpdesk
