#pragma once

#include "core/base/json.h"
#include "core/card/card.h"
#include "core/findings/finding.h"
#include "core/job/outcome.h"
#include "core/profile/profile.h"
#include "core/run/access_counts.h"
#include "core/run/estimate.h"
#include "core/run/survey.h"
#include "core/run/sweep.h"

namespace warpdesk {

enum class Clock { Host, Events, BlockedEvents, InKernel };
constexpr auto namesOf(Clock /*tag*/)
{
    using enum Clock;
    return enumNames<Clock>(
        {{Host, "host"}, {Events, "events"}, {BlockedEvents, "blocked-events"}, {InKernel, "in-kernel"}});
}

struct Timing {
    Clock clock = Clock::Host;
    Seconds median{};
    Seconds lowerQuartile{};
    Seconds upperQuartile{};
    QList<Seconds> samples;
    std::optional<Phases> phases; // the median of each

    static void fields(auto& self, auto&& field)
    {
        field("clock", self.clock);
        field("medianSeconds", self.median);
        field("lowerQuartileSeconds", self.lowerQuartile);
        field("upperQuartileSeconds", self.upperQuartile);
        field("samplesSeconds", self.samples);
        field("phases", self.phases);
    }
};

enum class Verdict { Correct, Wrong };
constexpr auto namesOf(Verdict /*tag*/)
{
    using enum Verdict;
    return enumNames<Verdict>({{Correct, "correct"}, {Wrong, "wrong"}});
}

struct Point {
    QString series;
    qint64 size = 0;
    int blockSize = 0;
    Verdict verdict = Verdict::Wrong;
    qint64 bytesMoved = 0;
    std::optional<Timing> timing; // none for a wrong result, when only verifying, or when only estimating
    bool emulated = false;
    qint64 bytesRequested = 0; // of global memory, counting what is read again
    qint64 operations = 0;
    bool overBudget = false; // so its series was left out of larger sizes
    std::optional<PointEstimate> estimated = {};
    QString notEstimated = {}; // what the model has no rate for, where an estimate was asked of it

    // Tells whether a point has a time to show: its result must be right, and the clock fine enough to see the work.
    [[nodiscard]] bool isPlottable() const
    {
        return verdict == Verdict::Correct && timing && timing->median.count() > 0;
    }
    // The same for an estimate.
    [[nodiscard]] bool hasEstimate() const
    {
        return verdict == Verdict::Correct && estimated && estimated->low.count() > 0;
    }
    [[nodiscard]] bool wasModelled() const { return estimated || !notEstimated.isEmpty(); }

    static void fields(auto& self, auto&& field)
    {
        field("series", self.series);
        field("size", self.size);
        field("blockSize", self.blockSize);
        field("verdict", self.verdict);
        field("bytesMoved", self.bytesMoved);
        field("timing", self.timing);
        field("emulated", self.emulated, json::WhenSet{});
        field("bytesRequested", self.bytesRequested, json::WhenSet{});
        field("operations", self.operations, json::WhenSet{});
        field("overBudget", self.overBudget, json::WhenSet{});
        field("estimated", self.estimated, json::WhenSet{});
        field("notEstimated", self.notEstimated, json::WhenSet{});
    }
};

enum class Origin { Measured, Recorded, Emulated, Estimated };
constexpr auto namesOf(Origin /*tag*/)
{
    using enum Origin;
    return enumNames<Origin>(
        {{Measured, "measured"}, {Recorded, "recorded"}, {Emulated, "emulated"}, {Estimated, "estimated"}});
}

enum class Coverage { None, Part, Whole };
constexpr auto namesOf(Coverage /*tag*/)
{
    using enum Coverage;
    return enumNames<Coverage>({{None, "none"}, {Part, "part"}, {Whole, "whole"}});
}

// The checks that a user's bench program has passed, beyond giving the right answers.
struct Checks {
    QList<qint64> sizes;
    Coverage sanitizer = Coverage::None; // compute-sanitizer's four tools
    Coverage emulator = Coverage::None; // its checks for races and memory errors
    Coverage orders = Coverage::None; // the same answers with blocks and threads in other orders

    static void fields(auto& self, auto&& field)
    {
        field("sizes", self.sizes);
        field("sanitizer", self.sanitizer);
        field("emulator", self.emulator);
        field("orders", self.orders);
    }
};

// The git commit that a project was at.
struct Commit {
    QString id;
    QDateTime time;
    bool hasEdits = false; // the project's files were not as committed

    static void fields(auto& self, auto&& field)
    {
        field("id", self.id);
        field("time", self.time);
        field("hasEdits", self.hasEdits);
    }
};

struct Run {
    Lesson lesson;
    Sweep sweep;
    Origin origin = Origin::Measured;
    QDateTime started;
    Machine machine;
    std::optional<int> device; // none where only the CPU was used, as by the emulator
    Profile profile;
    Program program;
    QStringList commands;
    QList<Point> points;
    std::optional<QList<AccessCount>> accesses; // where they were counted
    QList<Finding> findings; // root cause first
    Outcome outcome = Outcome::Running;
    std::optional<Ceilings> ceilings;
    QList<Occupancy> occupancy;
    QList<LoadReading> readings; // of a sustained load
    QString name; // the user's
    QString project; // its name, if the program was the user's own
    QString host; // where it ran, if that was over SSH
    std::optional<Checks> checks;
    std::optional<Commit> commit;
    std::optional<Card> estimatedFor; // the card of its points' estimates. Its origin is still that of its times

    [[nodiscard]] const Gpu* gpu() const { return machine.findGpu(device); }
    // Returns the Run's build type, which is Debug with -G, however that flag was asked for.
    [[nodiscard]] BuildType buildType() const { return program.deviceDebug ? BuildType::Debug : profile.type; }
    // Tells whether a series in this role was emulated. The CPU series of an emulated Run are real.
    [[nodiscard]] bool emulates(Role role) const { return origin == Origin::Emulated && !isCpu(role); }
    [[nodiscard]] bool hasEstimates() const { return estimatedFor && std::ranges::any_of(points, &Point::hasEstimate); }
    [[nodiscard]] bool hasFinding(const FindingId& id) const { return warpdesk::hasFinding(findings, id); }

    static void fields(auto& self, auto&& field)
    {
        field("lesson", self.lesson);
        field("sweep", self.sweep);
        field("origin", self.origin);
        field("started", self.started);
        field("machine", self.machine);
        field("device", self.device);
        field("profile", self.profile);
        field("program", self.program);
        field("commands", self.commands);
        field("points", self.points);
        field("accesses", self.accesses, json::WhenSet{});
        field("findings", self.findings);
        field("outcome", self.outcome);
        field("ceilings", self.ceilings, json::WhenSet{});
        field("occupancy", self.occupancy, json::WhenSet{});
        field("readings", self.readings, json::WhenSet{});
        field("name", self.name, json::WhenSet{});
        field("project", self.project, json::WhenSet{});
        field("host", self.host, json::WhenSet{});
        field("checks", self.checks, json::WhenSet{});
        field("commit", self.commit, json::WhenSet{});
        field("estimatedFor", self.estimatedFor, json::WhenSet{});
    }
};

// These are slow to compile, so run_file.cpp does it once.
extern template QJsonValue json::write(const Run&);
extern template Run json::read<Run>(const QJsonValue&);

} // namespace warpdesk
