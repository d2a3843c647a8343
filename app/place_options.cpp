#include "app/place_options.h"

#include "app/foreground.h"
#include "app/profile_options.h"
#include "core/base/tr.h"
#include "core/machine/discovery.h"

namespace warpdesk {
namespace {

constexpr std::array slurmOptions{
    "slurm", "partition", "account", "gpus", "cpus", "time", "mem", "qos", "constraint", "gpu-type"};

Slurm slurmFrom(const CommandLine& line)
{
    const bool needsNoGpu = line.wasGiven("cpu-only") || line.wasGiven("count-accesses")
        || (line.wasGiven("type") && isEmulated(*readType(line)));
    Slurm slurm{line.value("partition"), line.value("account")};
    slurm.gpus = line.number("gpus", 0, mostSlurmGpus).value_or(needsNoGpu ? 0 : 1);
    slurm.cpus = line.number("cpus", 1, mostSlurmCpus).value_or(0);
    if (line.has("time"))
        slurm.timeLimit = line.value("time");
    slurm.memory = line.value("mem");
    slurm.qos = line.value("qos");
    slurm.constraint = line.value("constraint");
    slurm.gpuType = line.value("gpu-type");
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

void addPlaceOptions(CommandLine& line)
{
    line.addOption("on",
        platform::traits.hostsWsl
            ? Tr::tr("Work in WSL (wsl or wsl:DISTRIBUTION), or on another machine through your own ssh (USER@HOST).")
            : Tr::tr("Work on another machine, through your own ssh: HOST, USER@HOST or USER@HOST:PORT."),
        "HOST");
    line.addOption(
        "setup", Tr::tr("With --on: a shell command to run there first, such as “module load cuda”."), "LINE");
    line.addOption("slurm", Tr::tr("With --on: ask Slurm there for a node. Each of the next nine implies it."));
    line.addOption("partition", Tr::tr("Slurm's partition."), "NAME");
    line.addOption("account", Tr::tr("The account to charge."), "NAME");
    line.addOption("gpus", Tr::tr("How many GPUs to ask for. Default: 1, or 0 for the emulator."), "N");
    line.addOption("cpus", Tr::tr("How many cores to ask for, which the CPU series use."), "N");
    line.addOption("time", Tr::tr("The job's time limit, in minutes or as H:M:S. Default: 10."), "LIMIT");
    line.addOption("mem", Tr::tr("How much memory to ask for, such as 8G."), "AMOUNT");
    line.addOption("qos", Tr::tr("Slurm's quality of service."), "NAME");
    line.addOption("constraint", Tr::tr("The features that the node must have."), "FEATURES");
    line.addOption("gpu-type", Tr::tr("The type of GPU to ask for, such as a100."), "NAME");
}

std::optional<Remote> readRemote(const CommandLine& line)
{
    const auto* slurmOption
        = std::ranges::find_if(slurmOptions, [&](const char* option) { return line.wasGiven(option); });
    const bool usesSlurm = slurmOption != slurmOptions.end();
    if (usesSlurm && !line.wasGiven("on"))
        throw InputError(Tr::tr("--%1 goes only with --on.").arg(*slurmOption));
    if (line.wasGiven("setup") && !line.wasGiven("on"))
        throw InputError(Tr::tr("--%1 goes only with --on.").arg("setup"));
    if (!line.wasGiven("on"))
        return std::nullopt;
    return checkedRemote(
        {line.value("on"), usesSlurm ? std::optional(slurmFrom(line)) : std::nullopt, line.value("setup")});
}

Machine discoverFor(const Profiles& profiles)
{
    const QString& compiler = (profiles.gpu.hostCompiler.isEmpty() ? profiles.emulator : profiles.gpu).hostCompiler;
    return interruptibly([&] { return discoverMachine(LocalSystem(), {{profiles.gpu.nvcc}, compiler}); });
}

Place findPlace(const CommandLine& line, const Profiles& profiles)
{
    const std::optional<Remote> remote = readRemote(line);
    if (!remote)
        return {discoverFor(profiles)};
    const auto named = [&](const char* option) { return line.wasGiven(option) ? line.value(option) : QString(); };
    const auto connection = std::make_shared<Connection>(*remote, NamedTools{named("toolkit"), named("host-compiler")});
    waitUntilReady(*connection);
    Place place = Place::of(*connection);
    place.openConnection = connection;
    if (!place.hasGpu() && place.machine.host.hasScheduler && !remote->slurm)
        printMessage(Tr::tr("%1 has Slurm and no GPU of its own. Add --slurm to ask for a node that has one.\n")
                         .arg(remote->host));
    if (!place.hasGpu() && remote->slurm && remote->slurm->gpus > 0)
        printMessage(Tr::tr("The node that Slurm gave has no GPU that works. Another --partition may have one.\n"));
    return place;
}

Place findPlaceForProject(const CommandLine& line, const Profiles& profiles)
{
    Place place = findPlace(line, profiles);
    if (place.takesBuildsFromHere() && !place.hasToolkit())
        place.borrowToolsFrom(discoverFor({}));
    return place;
}

} // namespace warpdesk
