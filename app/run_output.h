#pragma once

#include "app/command_line.h"
#include "core/run/view_choice.h"

namespace warpdesk {

// Unless it is recorded, has no point, or --no-keep was given. Gives a Finding if that fails.
[[nodiscard]] QList<Finding> keepAmongResults(const CommandLine& line, const Run& run);

// Where a Run goes: the terminal, and the files that the options name.
class RunOutput {
public:
    static void addOptions(CommandLine& line);
    // Throws InputError.
    [[nodiscard]] static ViewChoice choiceIn(const CommandLine& line);

    // Throws InputError now, not after the measuring, for a file that would do harm or cannot be written.
    explicit RunOutput(const CommandLine& line);

    // Keeps, saves and prints the Run, with `verdict` in place of its times if there is one. Gives false if it was not
    // kept or a file was not written; the other files still are.
    [[nodiscard]] bool deliver(Run run, const std::optional<QString>& verdict = {}) const;

private:
    const CommandLine& m_line;
};

} // namespace warpdesk
