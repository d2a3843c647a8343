#include "app/run_flags.h"

#include "core/base/tr.h"

namespace warpdesk {
namespace {

struct RunFlag {
    QString name;
    FlagScope scope;
    QString description;
    QString valueName = {};
};

QList<RunFlag> runFlags()
{
    using enum FlagScope;
    return {
        {"gpu-only", Lessons, Tr::tr("Leave the CPU series out.")},
        {"no-budget", Lessons, Tr::tr("Measure slow series at every size, even past the time budget.")},
        {"verify-only", BenchPrograms, Tr::tr("Check the results, and time nothing.")},
        {"count-accesses", Lessons,
            Tr::tr("Count each line's memory sectors and bank conflicts, on the CPU emulator.")},
        {"samples", BenchPrograms, Tr::tr("Take at least this many samples of each point."), "N"},
        {"timeout", AnyProgram,
            Tr::tr("Give up when one step reports nothing for this long (default: 60), or a plain program runs for "
                   "this long (default: 3600)."),
            "SECONDS"},
    };
}

} // namespace

RunOptions readRunFlags(const CommandLine& line)
{
    RunOptions options;
    options.gpuOnly = line.has("gpu-only");
    options.keepsBudget = !line.has("no-budget");
    options.verifyOnly = line.has("verify-only");
    options.countsAccesses = line.has("count-accesses");
    options.minimumSamples = line.number("samples", 1, 10'000);
    if (const auto seconds = line.number("timeout", 1, 86'400))
        options.timeout = std::chrono::seconds(*seconds);
    return options;
}

void addRunFlags(CommandLine& line)
{
    for (const RunFlag& flag : runFlags())
        line.addOption(flag.name, flag.description, flag.valueName);
}

QStringList runFlagsFor(FlagScope scope)
{
    QStringList names;
    for (const RunFlag& flag : runFlags())
        if (flag.scope == scope)
            names << flag.name;
    return names;
}

} // namespace warpdesk
