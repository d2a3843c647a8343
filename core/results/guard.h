#pragma once

#include "core/results/likeness.h"
#include "core/results/run_loading.h"

// The rule of `compare --fail-if-slower`. It passes only what it has seen to be no slower.
namespace warpdesk {

// Launches and timers vary by up to this much from one Run to the next, whatever the kernel does.
inline constexpr double smallestSlowdownSeconds = 1e-6;

enum class Ruling {
    Passed,
    WithinNoise, // over the limit, by no more than noise explains. It passes too
    Slower,
    Wrong,
    Unfinished,
    // The rest could not be judged.
    BadBaseline,
    OtherWork,
    OtherOrigin,
    OtherHardware,
    OtherBuild,
    OtherCompiler,
    NoKernel, // in the baseline
    Uncounted,
    Missing,
    NothingInCommon,
    SizeMissing,
    Disturbed,
    TooNoisy,
};
constexpr auto namesOf(Ruling /*tag*/)
{
    using enum Ruling;
    return enumNames<Ruling>({{Passed, "passed"}, {WithinNoise, "within-noise"}, {Slower, "slower"}, {Wrong, "wrong"},
        {Unfinished, "unfinished"}, {BadBaseline, "bad-baseline"}, {OtherWork, "other-work"},
        {OtherOrigin, "other-origin"}, {OtherHardware, "other-hardware"}, {OtherBuild, "other-build"},
        {OtherCompiler, "other-compiler"}, {NoKernel, "no-kernel"}, {Uncounted, "uncounted"}, {Missing, "missing"},
        {NothingInCommon, "nothing-in-common"}, {SizeMissing, "size-missing"}, {Disturbed, "disturbed"},
        {TooNoisy, "too-noisy"}});
}

[[nodiscard]] constexpr bool passes(Ruling ruling)
{
    return ruling == Ruling::Passed || ruling == Ruling::WithinNoise;
}

struct SeriesRuling {
    QString series;
    Basis basis = Basis::Times;
    Ruling ruling = Ruling::Passed;
    double x = 0; // the position that decided it: the worst one, or the largest if all is well
    double baseline = 0; // seconds or transactions there; 0 if nothing was compared
    double value = 0;

    [[nodiscard]] bool wasCompared() const { return baseline > 0; }
    [[nodiscard]] double growth() const { return wasCompared() ? value / baseline - 1 : 0; }
};

struct RunRuling {
    RunEntry entry;
    Ruling ruling = Ruling::Passed;
    QList<SeriesRuling> series = {}; // empty if the Run as a whole was ruled on
};

struct Guard {
    double share = 0;
    Role role = Role::Kernel; // of the series that are judged
    std::optional<RunEntry> baseline;
    QList<RunRuling> runs; // the others
    qsizetype skipped = 0; // files that could not be read

    [[nodiscard]] bool passes() const;
};

// Reads a percentage, such as "5%" or "5", as a share. Throws InputError.
[[nodiscard]] double parseAllowedShare(const QString& text);
// Judges every later Run against the first, by `series`, or by each of the baseline's kernels if that is empty.
[[nodiscard]] Guard guardRuns(const LoadedRuns& loaded, double share, const QString& series = {});

} // namespace warpdesk
