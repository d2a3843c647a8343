#pragma once

#include "app/command_line.h"
#include "core/run/chart.h"

namespace warpdesk {

// Where a Run goes: the terminal, and the files that the options name.
class RunOutput {
public:
    static void addOptions(CommandLine& line);
    // Throws InputError if the lesson lacks the one that was asked for.
    [[nodiscard]] static View viewOf(const CommandLine& line, const Lesson& lesson);

    // Throws InputError now, not after the measuring, for a file that cannot be written.
    explicit RunOutput(const CommandLine& line);

    // False if a file was not written. The others still are. A `verdict` is printed in place of the times.
    [[nodiscard]] bool deliver(const Run& run, const std::optional<QString>& verdict = {}) const;

private:
    [[nodiscard]] bool save(const QString& option, const std::function<QByteArray()>& contents) const;

    const CommandLine& m_line;
};

} // namespace warpdesk
