#pragma once

#include "core/card/card.h"
#include "core/run/run.h"
#include "core/trace/launch_estimate.h"

// What a program did on the CPU and on its GPUs, in time.
namespace warpdesk {

using Nanoseconds = std::chrono::nanoseconds;

inline constexpr qsizetype mostActivities = 2'000'000;
inline constexpr qsizetype mostOperations = 100'000;
inline constexpr qsizetype mostLanes = 100'000;
inline constexpr std::chrono::hours longestTrace{24 * 30};

struct TimeSpan {
    Nanoseconds start{}; // from the start of the Trace
    Nanoseconds end{};

    [[nodiscard]] Nanoseconds length() const { return end - start; }
    bool operator==(const TimeSpan&) const = default;

    static void fields(auto& self, auto&& field)
    {
        field("startSeconds", self.start);
        field("endSeconds", self.end);
    }
};

enum class ActivityKind { Kernel, Copy, Memset, Migration, PageFault, Call, Range };
constexpr auto namesOf(ActivityKind /*tag*/)
{
    using enum ActivityKind;
    return enumNames<ActivityKind>({{Kernel, "kernel"}, {Copy, "copy"}, {Memset, "memset"}, {Migration, "migration"},
        {PageFault, "page-fault"}, {Call, "call"}, {Range, "range"}});
}

enum class CopyDirection { None, ToDevice, ToHost, WithinDevice, BetweenDevices, WithinHost };
constexpr auto namesOf(CopyDirection /*tag*/)
{
    using enum CopyDirection;
    return enumNames<CopyDirection>({{None, "none"}, {ToDevice, "to-device"}, {ToHost, "to-host"},
        {WithinDevice, "within-device"}, {BetweenDevices, "between-devices"}, {WithinHost, "within-host"}});
}

enum class HostMemory { None, Pageable, Pinned, Managed };
constexpr auto namesOf(HostMemory /*tag*/)
{
    using enum HostMemory;
    return enumNames<HostMemory>({{None, "none"}, {Pageable, "pageable"}, {Pinned, "pinned"}, {Managed, "managed"}});
}

struct Dimensions {
    int x = 0;
    int y = 0;
    int z = 0;

    [[nodiscard]] qint64 count() const { return qint64{x} * y * z; }
    bool operator==(const Dimensions&) const = default;

    [[nodiscard]] QJsonValue toJson() const { return QJsonArray{x, y, z}; }
    [[nodiscard]] static Dimensions fromJson(const QJsonValue& value)
    {
        const auto extent = [&](int axis) { return static_cast<int>(json::wholeNumber(value[axis], 1, 1 << 16)); };
        return {extent(0), extent(1), extent(2)};
    }
};

// What many activities have in common, such as all the launches of one kernel with one block.
struct Operation {
    ActivityKind kind = ActivityKind::Call;
    QString name;
    bool isInGraph = false;
    // Of a kernel
    QString symbol = {}; // mangled
    Dimensions block = {};
    int registers = 0; // of each thread
    int sharedBytes = 0; // of each block
    // Of a copy or a migration
    CopyDirection direction = CopyDirection::None;
    HostMemory hostMemory = HostMemory::None;
    bool isPrefetch = false;
    // Of a call
    int error = 0;

    [[nodiscard]] bool runsOnGpu() const { return kind != ActivityKind::Call && kind != ActivityKind::Range; }
    [[nodiscard]] bool crossesLink() const
    {
        return kind == ActivityKind::Copy
            && (direction == CopyDirection::ToDevice || direction == CopyDirection::ToHost);
    }

    static void fields(auto& self, auto&& field)
    {
        field("kind", self.kind);
        field("name", self.name);
        field("isInGraph", self.isInGraph, json::WhenSet{});
        field("symbol", self.symbol, json::WhenSet{});
        field("block", self.block, json::WhenSet{});
        field("registers", self.registers, json::WhenSet{});
        field("sharedBytes", self.sharedBytes, json::WhenSet{});
        field("direction", self.direction, json::WhenSet{});
        field("hostMemory", self.hostMemory, json::WhenSet{});
        field("isPrefetch", self.isPrefetch, json::WhenSet{});
        field("error", self.error, json::WhenSet{});
    }
};

enum class LaneKind { Thread, DefaultStream, Stream, ManagedMemory };
constexpr auto namesOf(LaneKind /*tag*/)
{
    using enum LaneKind;
    return enumNames<LaneKind>(
        {{Thread, "thread"}, {DefaultStream, "default-stream"}, {Stream, "stream"}, {ManagedMemory, "managed-memory"}});
}

// Where activities happen. Processes, threads and streams are numbered from 1, in the order of their first activity.
struct Lane {
    LaneKind kind = LaneKind::Thread;
    int number = 0;
    int process = 1;
    int gpu = 0; // an index of Trace::gpus, unless the lane is a thread

    static void fields(auto& self, auto&& field)
    {
        field("kind", self.kind);
        field("number", self.number);
        field("process", self.process);
        field("gpu", self.gpu);
    }
};

// A Trace may hold millions, so this is kept small.
struct Activity {
    static constexpr int none = -1; // in place of an index

    TimeSpan span;
    qint64 bytes = 0;
    int operation = 0; // an index of Trace::operations
    int lane = 0;
    int cause = none; // the index of the call that started it
    // Copies to or from one place in the host's memory share this number. A kernel's is that of its estimate in
    // Trace::estimates. Both count from 1, and are 0 if there is none.
    int detail = 0;
    int gridX = 0;
    quint16 gridY = 0;
    quint16 gridZ = 0;

    [[nodiscard]] Dimensions grid() const { return {gridX, gridY, gridZ}; }
    bool operator==(const Activity&) const = default;
};

// In the order of their starts. Copies of it share the memory.
struct Activities : QList<Activity> {
    [[nodiscard]] QJsonValue toJson() const;
    [[nodiscard]] static Activities fromJson(const QJsonValue& packed);
};

struct TracedGpu {
    QString name;
    int major = 0; // of its compute capability
    int multiprocessors = 0;
    // What one multiprocessor holds
    int warps = 0;
    int blocks = 0;
    int registers = 0;
    int sharedBytes = 0;

    static void fields(auto& self, auto&& field)
    {
        field("name", self.name);
        field("major", self.major);
        field("multiprocessors", self.multiprocessors);
        field("warps", self.warps);
        field("blocks", self.blocks);
        field("registers", self.registers);
        field("sharedBytes", self.sharedBytes);
    }
};

// One pass of a bench program's series.
struct TraceStep {
    QString series;
    TimeSpan span;

    static void fields(auto& self, auto&& field)
    {
        field("series", self.series);
        field("span", self.span);
    }
};

struct Trace {
    QString program; // the name of the project, the file, the lesson or the program
    QString folder; // where its sources are
    Origin origin = Origin::Measured;
    QDateTime started;
    Outcome outcome = Outcome::Completed;
    QStringList commands;
    QString host; // the other machine that it ran on
    Machine machine;
    int cuptiVersion = 0;
    QList<Finding> findings; // about the program's end and the recording. Bottlenecks are found afresh each time

    // Of a bench program, whose Trace holds only its steps, one after another
    std::optional<Lesson> lesson;
    qint64 size = 0;
    QList<TraceStep> steps;

    Nanoseconds length{};
    qint64 lostRecords = 0;
    QList<TracedGpu> gpus;
    QList<Lane> lanes;
    QList<Operation> operations;
    Activities activities;

    // Of an estimated Trace
    std::optional<Card> card;
    QList<LaunchEstimate> estimates; // launches that are alike share one

    [[nodiscard]] bool isEstimated() const { return origin == Origin::Estimated; }
    [[nodiscard]] bool isPartial() const { return hasFinding(findings, FindingTag::PartlyTraced); }
    [[nodiscard]] const Operation& operationOf(const Activity& activity) const
    {
        return operations[activity.operation];
    }
    [[nodiscard]] const TracedGpu& gpuOf(const Activity& activity) const { return gpus[lanes[activity.lane].gpu]; }
    // Null unless it is an estimated kernel.
    [[nodiscard]] const LaunchEstimate* estimateOf(const Activity& activity) const
    {
        const bool hasOne = activity.detail > 0 && activity.detail <= estimates.size()
            && operationOf(activity).kind == ActivityKind::Kernel;
        return hasOne ? &estimates[activity.detail - 1] : nullptr;
    }
    // Whether it is a kernel that the model could not estimate, so that its length of 0 is no time.
    [[nodiscard]] bool lacksTime(const Activity& activity) const
    {
        const LaunchEstimate* estimate = estimateOf(activity);
        return estimate != nullptr && !estimate->unknown.isEmpty();
    }

    static void fields(auto& self, auto&& field)
    {
        field("program", self.program);
        field("folder", self.folder);
        field("origin", self.origin);
        field("started", self.started);
        field("outcome", self.outcome);
        field("commands", self.commands);
        field("host", self.host, json::WhenSet{});
        field("machine", self.machine);
        field("cuptiVersion", self.cuptiVersion);
        field("recordingFindings", self.findings);
        field("lesson", self.lesson, json::WhenSet{});
        field("size", self.size, json::WhenSet{});
        field("stepSpans", self.steps, json::WhenSet{});
        field("seconds", self.length);
        field("lostRecords", self.lostRecords);
        field("gpus", self.gpus);
        field("lanes", self.lanes);
        field("operations", self.operations);
        field("packedActivities", self.activities);
        field("card", self.card, json::WhenSet{});
        field("estimates", self.estimates, json::WhenSet{});
    }
};

// These are slow to compile, so trace_file.cpp does it once.
extern template QJsonValue json::write(const Trace&);
extern template Trace json::read<Trace>(const QJsonValue&);

// Returns the activities that start within these spans, which must be in order. The time between the spans is taken
// out.
[[nodiscard]] Trace excerptOf(const Trace& trace, const QList<TimeSpan>& spans);

} // namespace warpdesk
