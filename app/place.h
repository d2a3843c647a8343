#pragma once

#include "app/command_line.h"
#include "core/remote/connection.h"
#include "core/run/bench_program.h"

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

// Where a subcommand works: on this machine, or on the one that --on names.
class Place {
public:
    static void addOptions(CommandLine& line);

    // Throws InputError.
    explicit Place(const CommandLine& line);

    // Once. On another machine it fills in the tools that the options name there, and stays connected for the job
    // that follows, so that Slurm's queue is waited in once. Throws Unreached and Interrupted.
    [[nodiscard]] Machine discover(Profiles& profiles, BuildType type);
    [[nodiscard]] Machine discover(Profile& profile);
    [[nodiscard]] Machine discover();
    // Null for this machine.
    [[nodiscard]] const std::shared_ptr<Connection>& connection() const { return m_connection; }
    // Once discovered: the built-in lessons for a GPU and for the emulator, as that machine has them.
    [[nodiscard]] BenchProgram builtIn(BenchProgram ours) const;
    [[nodiscard]] BenchProgram emulated(BuildType type) const;

private:
    std::shared_ptr<Connection> m_connection;
};

} // namespace warpdesk
