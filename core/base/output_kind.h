#pragma once

#include <QJsonArray>
#include <QStringList>

#include <optional>

namespace warpdesk {

// The kinds of file that Warpdesk writes under a name of the user's choosing.
enum class OutputKind {
    Program,
    CompiledCode, // what flags such as -c and -shared make in place of a program
    Run,
    Trace,
    ChromeTrace,
    Numbers,
    GoogleBenchmark,
    Plot,
    LabReport,
    DeviceReport,
    SpeedReport,
    Card,
    Notebook, // only until it is edited or run, which makes it the user's work
};

// What --chrome-trace's file starts with. It may be too large to parse merely to recognise it.
inline constexpr const char* chromeTraceStart = R"({"otherData":{"creator":"warpdesk",)";

// Recognises one of Warpdesk's outputs, or returns nothing for any other file. It goes by the contents alone, since a
// suffix does not tell a table of times from the user's own data.csv.
[[nodiscard]] std::optional<OutputKind> outputKindOf(const QByteArray& contents);
// What a notebook's metadata holds, to show that its cells are still as Warpdesk wrote them.
[[nodiscard]] QString checksumOfCells(const QJsonArray& cells);
// Returns the kind of file that a compiler makes when it is given these flags.
[[nodiscard]] OutputKind kindBuiltWith(const QStringList& flags);
// Names a kind of output for a message, such as "a plot from Warpdesk".
[[nodiscard]] QString describeOutputKind(OutputKind kind);

} // namespace warpdesk
