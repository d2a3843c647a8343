#pragma once

#include "app/command_line.h"
#include "core/run/chart.h"

namespace warpdesk {

// Unless it is recorded, has no point, or --no-keep was given. Gives a Finding if that fails.
[[nodiscard]] QList<Finding> keepAmongResults(const CommandLine& line, const Run& run);

// Where a Run goes: the terminal, and the files that the options name.
class RunOutput {
public:
    static void addOptions(CommandLine& line);
    // Throws InputError if the lesson lacks the one that was asked for.
    [[nodiscard]] static View viewOf(const CommandLine& line, const Lesson& lesson);

    // Throws InputError now, not after the measuring, for a file that would do harm or cannot be written.
    explicit RunOutput(const CommandLine& line);

    // False if the Run was not kept or a file not written. The others still are. A `verdict` is printed in place of
    // the times.
    [[nodiscard]] bool deliver(Run run, const std::optional<QString>& verdict = {}) const;

private:
    const CommandLine& m_line;
};

} // namespace warpdesk
