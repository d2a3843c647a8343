#include "core/install/install_job.h"

#include "core/base/locations.h"
#include "core/base/tr.h"
#include "core/base/units.h"
#include "core/doctor/explain.h"
#include "core/doctor/remedy.h"
#include "core/findings/catalogue.h"
#include "core/install/toolkit_store.h"
#include "core/machine/compiler_command.h"
#include "core/machine/discovery.h"
#include "core/machine/tool_discovery.h"

#include <QStorageInfo>

namespace warpdesk {
namespace {

using namespace std::chrono_literals;

bool isInterrupted()
{
    return QThread::currentThread()->isInterruptionRequested();
}

std::optional<Finding> whyNotToTry(const Machine& machine)
{
    if (!suitableReleases(machine))
        return makeFinding(FindingId::InstallNoneSuits);
    if (machine.condaProgram.isEmpty())
        return makeFinding(FindingId::CondaMissing);
    if (nvccMisreads(installedToolkitsFolder(), Shell::Posix)) // other letters may work, which the test build will tell
        return makeFinding(FindingId::InstallBadFolder, {installedToolkitsFolder()});
    return std::nullopt;
}

CommandOutput runFor(Installation& installation, const Command& command, std::chrono::milliseconds limit)
{
    CommandOutput output = runToEnd(command, limit);
    installation.commands << command.toShell();
    installation.output = output.text + output.result.detail;
    return output;
}

// What stopped it, if anything. Throws InputError.
std::optional<Finding> install(
    const Machine& machine, Installation& installation, const std::function<bool(const InstallPlan&)>& agrees)
{
    if (std::optional<Finding> reason = whyNotToTry(machine))
        return reason;
    ToolkitStore store;
    if (!store.tryLock())
        return makeFinding(FindingId::InstallBusy);

    ToolkitStore::begin(ToolkitStore::downloadsFolder());
    const Command ask = planCommand(machine, suitableReleases(machine).value_or(ReleaseRange{}));
    std::optional<InstallPlan> plan = readPlan(runFor(installation, ask, 10min).text);
    if (!plan)
        return makeFinding(FindingId::InstallFailed, {}, readComplaint(installation.output));
    installation.output.clear();
    const QString folder = ToolkitStore::folderFor(plan->toolkit);
    installation.nvcc = findNvcc(LocalSystem(), folder);
    if (!installation.nvcc.isEmpty())
        return makeFinding(FindingId::InstallNotNeeded, {"CUDA " + plan->toolkit.toString()});
    if (const qint64 room = QStorageInfo(installedToolkitsFolder()).bytesAvailable();
        room >= 0 && room < plan->peakDiskBytes())
        return makeFinding(FindingId::InstallNoRoom, {QString::number(plan->peakDiskBytes()), QString::number(room)});
    plan->command = installCommand(machine, *plan);
    installation.plan = plan;
    if (!agrees(*plan))
        return std::nullopt;

    ToolkitStore::begin(folder);
    if (!runFor(installation, plan->command, 6h).result.succeeded())
        return makeFinding(FindingId::InstallFailed, {}, firstErrorLine(installation.output));
    mendCompilerPaths(folder);
    const Toolkit toolkit = inspectToolkit(LocalSystem(), folder);
    if (!toolkit.missingParts.isEmpty())
        return makeFinding(FindingId::InstallFailed, {}, toolkit.missingParts.join(", "));
    ToolkitStore::complete(folder);
    installation.nvcc = toolkit.nvcc;
    return std::nullopt;
}

} // namespace

InstallJob::InstallJob(const System& system)
    : m_system(system)
{
    connect(&m_poll, &QTimer::timeout, this, &InstallJob::reportProgress);
}

void InstallJob::reportProgress()
{
    const int percent = installedPercent(m_result.plan.value());
    emit progressed({percent < downloadShare ? Progress::Stage::Downloading : Progress::Stage::Unpacking, percent, 100,
        {QString::number(percent * 100 / downloadShare)}});
}

void InstallJob::begin()
{
    const auto announce = m_background.relay<InstallPlan>([this](const InstallPlan& plan) {
        m_result.plan = plan;
        emit changed();
    });
    const auto agrees = [this, announce](const InstallPlan& plan) {
        announce(plan);
        while (!isInterrupted())
            if (m_consent.tryAcquire(1, 20))
                return true;
        return false;
    };
    m_background.run(
        [this, agrees] {
            const Machine machine = discoverMachine(m_system);
            Installation installation;
            std::optional<Finding> obstacle;
            try {
                obstacle = install(machine, installation, agrees);
            } catch (const InputError& error) {
                obstacle = makeFinding(FindingId::InstallStopped, {}, error.message());
            }
            if (isInterrupted() && installation.nvcc.isEmpty())
                obstacle = makeFinding(FindingId::InstallCancelled);
            return std::pair(
                installation, obstacle ? QList{withRemedy(*obstacle, circumstancesOf(machine))} : QList<Finding>());
        },
        [this](const std::pair<Installation, QList<Finding>>& ended) {
            m_poll.stop();
            m_result = ended.first;
            finish(ended.second);
        });
}

void InstallJob::proceed()
{
    m_consent.release();
    m_poll.start(250ms);
}

QString describePlan(const InstallPlan& plan)
{
    const auto bytes = [](qint64 count) { return formatValue(static_cast<double>(count), Unit::Bytes, 2); };
    const QString what = plan.gcc.isNull()
        ? "CUDA " + plan.toolkit.toString()
        : Tr::tr("CUDA %1 with gcc %2").arg(plan.toolkit.toString(), plan.gcc.toString());
    return Tr::tr("%1: %2 to download, about %3 on disk.")
        .arg(what, bytes(plan.downloadBytes), bytes(plan.diskBytes()));
}

} // namespace warpdesk
