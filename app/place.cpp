#include "app/place.h"

#include "app/carry_out.h"
#include "app/profile_options.h"
#include "core/base/locations.h"
#include "core/base/tr.h"

namespace warpdesk {
namespace {

constexpr std::array slurmOptions{"slurm", "partition", "account", "gpus", "cpus", "time"};

Slurm slurmFrom(const CommandLine& line)
{
    const bool needsNoGpu = line.wasGiven("cpu-only") || line.wasGiven("count-accesses")
        || (line.wasGiven("type") && isEmulated(*readType(line)));
    Slurm slurm{line.value("partition"), line.value("account")};
    slurm.gpus = line.number("gpus", 0, mostSlurmGpus).value_or(needsNoGpu ? 0 : 1);
    slurm.cpus = line.number("cpus", 1, mostSlurmCpus).value_or(0);
    if (line.has("time"))
        slurm.timeLimit = line.value("time");
    return slurm;
}

void waitUntilReady(Connection& connection)
{
    QEventLoop loop;
    QList<Finding> why;
    std::optional<Progress> last;
    QObject::connect(&connection, &Connection::progressed, &loop, [&last](const Progress& progress) {
        if (std::exchange(last, progress) != progress)
            printMessage(describeProgress(progress) + '\n');
    });
    QObject::connect(&connection, &Connection::ready, &loop, &QEventLoop::quit);
    QObject::connect(&connection, &Connection::closed, &loop, [&](const QList<Finding>& findings) {
        why = findings;
        loop.quit();
    });
    platform::onInterrupt(loop, [&connection] { connection.cancel(); });
    connection.open();
    loop.exec();
    if (hasBlocker(why))
        throw Unreached(why);
    if (!why.isEmpty())
        throw Interrupted();
}

} // namespace

void Place::addOptions(CommandLine& line)
{
    line.addOption("on",
        platform::isWindows
            ? Tr::tr("Work in WSL (wsl or wsl:DISTRIBUTION), or on another machine through your own ssh (USER@HOST).")
            : Tr::tr("Work on another machine, through your own ssh: HOST, USER@HOST or USER@HOST:PORT."),
        "HOST");
    line.addOption("slurm", Tr::tr("With --on: ask Slurm there for a node. Each of the next five implies it."));
    line.addOption("partition", Tr::tr("Slurm's partition."), "NAME");
    line.addOption("account", Tr::tr("The account to charge."), "NAME");
    line.addOption("gpus", Tr::tr("How many GPUs to ask for. Default: 1, or 0 for the emulator."), "N");
    line.addOption("cpus", Tr::tr("How many cores to ask for, which the CPU series use."), "N");
    line.addOption("time", Tr::tr("The job's time limit, in minutes or as H:M:S. Default: 10."), "LIMIT");
}

Place::Place(const CommandLine& line)
{
    const auto* slurmOption
        = std::ranges::find_if(slurmOptions, [&](const char* option) { return line.wasGiven(option); });
    const bool usesSlurm = slurmOption != slurmOptions.end();
    if (usesSlurm && !line.wasGiven("on"))
        throw InputError(Tr::tr("--%1 goes only with --on.").arg(*slurmOption));
    if (!line.wasGiven("on"))
        return;
    const auto named = [&](const char* option) { return line.wasGiven(option) ? line.value(option) : QString(); };
    m_connection = std::make_shared<Connection>(
        checkedRemote({line.value("on"), usesSlurm ? std::optional(slurmFrom(line)) : std::nullopt}),
        NamedTools{named("toolkit"), named("host-compiler")});
}

Machine Place::discover(Profiles& profiles, BuildType type)
{
    if (!m_connection)
        return discoverFor(profiles);
    waitUntilReady(*m_connection);
    const Site& site = m_connection->site();
    const std::optional<Slurm> slurm = m_connection->remote().slurm;
    if (site.machine.gpus.isEmpty() && site.machine.host.hasScheduler && !slurm)
        printMessage(Tr::tr("%1 has Slurm and no GPU of its own. Add --slurm to ask for a node that has one.\n")
                         .arg(m_connection->remote().host));
    if (site.machine.gpus.isEmpty() && slurm && slurm->gpus > 0)
        printMessage(Tr::tr("The node that Slurm gave has no GPU that works. Another --partition may have one.\n"));
    profiles.gpu.nvcc = site.tools.toolkit;
    (isEmulated(type) ? profiles.emulator : profiles.gpu).hostCompiler = site.tools.hostCompiler;
    return site.machine;
}

BenchProgram Place::builtIn(BenchProgram ours) const
{
    if (m_connection)
        ours.program = m_connection->site().builtIn;
    return ours;
}

BenchProgram Place::emulated(BuildType type) const
{
    if (m_connection && type == BuildType::EmuDebug)
        return {{}, {}, m_connection->site().emuDebugLessons, {}, {}};
    return describeBenchProgram(builtInProgramFor(builtInLessonsProgram(), type));
}

Machine Place::discover(Profile& profile)
{
    Profiles profiles{profile};
    const Machine machine = discover(profiles, BuildType::Release);
    profile = profiles.gpu;
    return machine;
}

Machine Place::discover()
{
    Profile any;
    return discover(any);
}

} // namespace warpdesk
