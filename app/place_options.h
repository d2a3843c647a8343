#pragma once

#include "app/command_line.h"
#include "core/workspace/place.h"

// --on and Slurm's options, which say where a subcommand works.
namespace warpdesk {

// The machine that --on names gave no answer.
class Unreached : public std::exception {
public:
    explicit Unreached(QList<Finding> why)
        : findings(std::move(why))
    {
    }

    QList<Finding> findings;
};

void addPlaceOptions(CommandLine& line);
// The machine that the options name, or none for this computer. Throws InputError.
[[nodiscard]] std::optional<Remote> readRemote(const CommandLine& line);

// Looks at this computer with the tools that `profiles` names. Throws Interrupted.
[[nodiscard]] Machine discoverFor(const Profiles& profiles);
// Looks at this computer, or connects to the other machine and stays connected for the job that follows. Only another
// machine comes with its built-in programs. Throws InputError, Unreached and Interrupted.
[[nodiscard]] Place findPlace(const CommandLine& line, const Profiles& profiles = {});
// Like findPlace, but a machine with no toolkit may borrow this computer's.
[[nodiscard]] Place findPlaceForProject(const CommandLine& line, const Profiles& profiles);

} // namespace warpdesk
