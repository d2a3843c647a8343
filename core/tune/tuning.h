#pragma once

#include "core/job/relay_report.h"
#include "core/project/source_state.h"
#include "core/run/run.h"
#include "core/tune/search_space.h"

namespace warpdesk {

enum class TrialVerdict { Correct, BuildFailed, LaunchFailed, Hung, Wrong, Untried };
constexpr auto namesOf(TrialVerdict /*tag*/)
{
    using enum TrialVerdict;
    return enumNames<TrialVerdict>({{Correct, "correct"}, {BuildFailed, "build-failed"},
        {LaunchFailed, "launch-failed"}, {Hung, "hung"}, {Wrong, "wrong"}, {Untried, "untried"}});
}

// What a kernel takes of a multiprocessor, as it was launched.
struct KernelResources {
    int registers = 0; // of each thread
    qint64 localBytes = 0; // of each thread: spilled registers, and arrays that did not fit in registers
    qint64 sharedBytes = 0; // of each block
    double occupancy = 0; // from 0 to 1

    static void fields(auto& self, auto&& field)
    {
        field("registers", self.registers);
        field("localBytes", self.localBytes);
        field("sharedBytes", self.sharedBytes);
        field("occupancy", self.occupancy);
    }
};

// What came of one setting.
struct TuningTrial {
    qint64 setting = 0; // its number in the SearchSpace
    TrialVerdict verdict = TrialVerdict::Untried;
    std::optional<Timing> timing = {}; // only if it is correct, and ran on a GPU
    std::optional<KernelResources> resources = {};
    std::optional<Finding> cause = {}; // why it is not correct
    bool wasRetimed = false; // side by side with the other leaders

    static void fields(auto& self, auto&& field)
    {
        field("setting", self.setting);
        field("verdict", self.verdict);
        field("timing", self.timing);
        field("resources", self.resources);
        field("cause", self.cause);
        field("wasRetimed", self.wasRetimed);
    }
};

// A search for the fastest setting of one kernel, as far as it has got.
struct Tuning {
    SearchSpace space;
    QList<TuningTrial> trials; // only those that were tried, by rising setting
    // The fastest correct setting. It is set only once that has been timed again and checked for races, so never while
    // the search runs, after Cancel, or with no GPU.
    std::optional<qint64> best;
    QList<qint64> ties; // other settings whose times cannot be told from the best one's
    // Of the best setting on a GPU, and of every correct one on the emulator. The others had only their results
    // checked.
    std::optional<Checks> checks;
    // Says what was tuned and where: its lesson, origin, machine, device, profile, project and host. Its sweep has the
    // size that was timed. It has no points.
    Run conditions;
    QString series; // the kernel that was tuned
    QStringList commands; // of one setting, as an example
    QList<Finding> findings;
    Outcome outcome = Outcome::Running;
    SourceState sources; // the bytes that it is about

    // Null for a setting that has not been tried.
    [[nodiscard]] const TuningTrial* trialOf(qint64 setting) const
    {
        const auto trial = std::ranges::lower_bound(trials, setting, {}, &TuningTrial::setting);
        return trial != trials.end() && trial->setting == setting ? &*trial : nullptr;
    }
    // Whether the project's own code is still what was tuned. It blocks.
    [[nodiscard]] bool isOf(const Project& project) const;
    void noteRelay(const RelayReport& report);

    static void fields(auto& self, auto&& field)
    {
        field("space", self.space);
        field("trials", self.trials);
        field("best", self.best);
        field("ties", self.ties);
        field("checks", self.checks);
        field("conditions", self.conditions);
        field("series", self.series);
        field("commands", self.commands);
        field("findings", self.findings);
        field("outcome", self.outcome);
    }
};

} // namespace warpdesk
