#include "app/run_flags.h"

namespace warpdesk {
namespace {

QList<RunFlag> runFlags()
{
    QList<RunFlag> flags;
    const RunOptions any;
    RunOptions::flags(any, [&](const auto& /*value*/, const RunFlag& flag) { flags << flag; });
    return flags;
}

} // namespace

RunOptions readRunFlags(const CommandLine& line)
{
    RunOptions options;
    RunOptions::flags(options, [&]<typename Value>(Value& value, const RunFlag& flag) {
        if constexpr (std::is_same_v<Value, bool>)
            value = line.has(flag.name);
        else
            value = json::read<Value>(json::write(line.number(flag.name, 1, flag.maximum))); // a time is in seconds
    });
    return options;
}

void addRunFlags(CommandLine& line)
{
    for (const RunFlag& flag : runFlags())
        line.addOption(flag.name, flag.help, flag.valueName);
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
