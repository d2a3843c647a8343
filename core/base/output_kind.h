#pragma once

#include <QStringList>

#include <optional>

namespace warpdesk {

// What Warpdesk writes under a name of the user's choosing.
enum class OutputKind {
    Program,
    CompiledCode, // what flags such as -c and -shared make in place of a program
    Run,
    Numbers,
    GoogleBenchmark,
    Plot,
    LabReport,
    DeviceReport,
    SpeedReport,
};

// By the contents alone, since a name's ending does not tell a table of times from the user's own data.csv. Nothing for
// any other file.
[[nodiscard]] std::optional<OutputKind> outputKindOf(const QByteArray& contents);
// What a compiler makes when it is given these too.
[[nodiscard]] OutputKind kindBuiltWith(const QStringList& flags);
// Such as "a plot from Warpdesk".
[[nodiscard]] QString describeOutputKind(OutputKind kind);

} // namespace warpdesk
