#pragma once

#include "core/base/command.h"
#include "core/machine/releases.h"

// The commands for micromamba, mamba or conda, which all take the same ones, and the parsing of their output.
namespace warpdesk {

// What an installation would bring.
struct InstallPlan {
    QVersionNumber toolkit;
    QVersionNumber gcc; // null on Windows, where the compiler is Visual Studio's
    qint64 downloadBytes = 0;
    int packageCount = 0;
    Command command;

    // Estimates the installed size, since the channel lists only the packed sizes.
    [[nodiscard]] qint64 diskBytes() const { return 5 * downloadBytes; }
    [[nodiscard]] qint64 peakDiskBytes() const { return diskBytes() + 2 * downloadBytes; }

    static void fields(auto& self, auto&& field)
    {
        field("toolkit", self.toolkit);
        field("gcc", self.gcc);
        field("downloadBytes", self.downloadBytes);
        field("packageCount", self.packageCount);
    }
};

[[nodiscard]] Command planCommand(const Machine& machine, const ReleaseRange& releases);
// Parses the output of planCommand. Returns nothing unless it holds a plan with an nvcc in it.
[[nodiscard]] std::optional<InstallPlan> readPlan(const QString& output);
// Returns the solver's error message from the output of planCommand.
[[nodiscard]] QString readComplaint(const QString& output);
[[nodiscard]] Command installCommand(const Machine& machine, const InstallPlan& plan);

// Estimates an installation's progress from the files that have appeared, since the tools print theirs only for a
// terminal.
[[nodiscard]] int installedPercent(const InstallPlan& plan);
inline constexpr int downloadShare = 80;
// Repairs the gcc in a conda environment. It writes its folder unquoted into its own link command, which a space in the
// name breaks. Throws InputError.
void mendCompilerPaths(const QString& folder);

} // namespace warpdesk
