#pragma once

#include "core/results/run_entry.h"

// What must be the same in two Runs for a difference between them to be the code's doing. A guard and a history share
// these rules.
namespace warpdesk {

enum class Basis { Times, Counts };
constexpr auto namesOf(Basis /*tag*/)
{
    using enum Basis;
    return enumNames<Basis>({{Times, "times"}, {Counts, "counts"}});
}

// An emulated time says nothing of a GPU's, so such a series goes by its counts.
[[nodiscard]] Basis basisOf(const Run& run, Role role = Role::Kernel);

enum class Unlike { Work, Origin, Hardware, Build, Compiler };
// The first thing that keeps the series in this role from being compared.
[[nodiscard]] std::optional<Unlike> howUnlike(const Run& a, const Run& b, Role role = Role::Kernel);
// The chip that timed a series in this role.
[[nodiscard]] QString chipFor(const Run& run, Role role);

// All that the emulator counted for one series.
struct Traffic {
    double transactions = 0; // sectors of global memory, and passes through the banks of shared memory
    QList<double> positions; // in the sweep, rising, whose launches these are
};

// None if the Run's accesses were not counted for each series, or if this one did not run.
[[nodiscard]] std::optional<Traffic> trafficOf(const Run& run, const QString& series);

} // namespace warpdesk
