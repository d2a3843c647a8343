#pragma once

#include "core/base/json.h"

#include <QStringList>
#include <QVersionNumber>

#include <algorithm>
#include <array>

// What a bench program says about itself. kernels/harness/lesson.h is the other side.
namespace warpdesk {

enum class Role { CpuOneThread, CpuAllThreads, Kernel, WithCopies, Peer, Transfer, Stopwatch, Launch, CpuLibrary };
constexpr auto namesOf(Role /*tag*/)
{
    using enum Role;
    return enumNames<Role>({{CpuOneThread, "cpu-one-thread"}, {CpuAllThreads, "cpu-all-threads"}, {Kernel, "kernel"},
        {WithCopies, "with-copies"}, {Peer, "peer"}, {Transfer, "transfer"}, {Stopwatch, "stopwatch"},
        {Launch, "launch"}, {CpuLibrary, "cpu-library"}});
}

[[nodiscard]] constexpr bool isCpu(Role role)
{
    return role == Role::CpuOneThread || role == Role::CpuAllThreads || role == Role::CpuLibrary;
}

enum class SizeUnit { Elements, Microseconds, MatrixSide, Bytes, ElapsedSeconds, PictureSide };
constexpr auto namesOf(SizeUnit /*tag*/)
{
    using enum SizeUnit;
    return enumNames<SizeUnit>({{Elements, "elements"}, {Microseconds, "microseconds"}, {MatrixSide, "matrix-side"},
        {Bytes, "bytes"}, {ElapsedSeconds, "elapsed-seconds"}, {PictureSide, "picture-side"}});
}

// Tells whether a size in this unit is the side of a square.
[[nodiscard]] constexpr bool isSide(SizeUnit unit)
{
    return unit == SizeUnit::MatrixSide || unit == SizeUnit::PictureSide;
}

enum class CachePolicy { Cold, Unused, Warm };
constexpr auto namesOf(CachePolicy /*tag*/)
{
    using enum CachePolicy;
    return enumNames<CachePolicy>({{Cold, "cold"}, {Unused, "unused"}, {Warm, "warm"}});
}

enum class Purpose { Teaching, TestingTheCard, Exercise };
constexpr auto namesOf(Purpose /*tag*/)
{
    using enum Purpose;
    return enumNames<Purpose>({{Teaching, "teaching"}, {TestingTheCard, "testing-the-card"}, {Exercise, "exercise"}});
}

// What decided that a result was right.
enum class CheckedBy { Cpu, GpuReference, OwnCheck };
constexpr auto namesOf(CheckedBy /*tag*/)
{
    using enum CheckedBy;
    return enumNames<CheckedBy>({{Cpu, "cpu"}, {GpuReference, "gpu-reference"}, {OwnCheck, "own-check"}});
}

struct Series {
    QString id;
    Role role = Role::Kernel;
    QString sourceFile;
    bool shownAtFirst = true;
    QString peer = {}; // empty for the lesson's first Peer
    int line = 0; // of the call in sourceFile that declares it, or 0 where the whole file is its source
    bool lacksOccupancy = false; // the harness was not told which kernel it launches

    static void fields(auto& self, auto&& field)
    {
        field("id", self.id);
        field("role", self.role);
        field("sourceFile", self.sourceFile);
        field("shownAtFirst", self.shownAtFirst);
        field("peer", self.peer, json::WhenSet{});
        field("line", self.line, json::WhenSet{});
        field("lacksOccupancy", self.lacksOccupancy, json::WhenSet{});
    }
};

// What one size along the plot's axis stands for, in a lesson whose sizes have several dimensions.
struct Shape {
    qint64 size = 0;
    QList<qint64> extents; // one for each dimension

    bool operator==(const Shape&) const = default;

    static void fields(auto& self, auto&& field)
    {
        field("size", self.size);
        field("extents", self.extents);
    }
};

struct Lesson {
    QString id;
    QList<Series> series;
    SizeUnit sizeUnit = SizeUnit::Elements;
    CachePolicy caches = CachePolicy::Cold;
    QList<qint64> defaultSizes;
    qint64 maximumSize = 0;
    qint64 smallestPowerOfTwo = 0; // unless it is 0, sizes are this or a larger power of two
    int defaultBlockSize = 0; // 0 when there is none to choose
    int blockSizeStep = 0; // block sizes are multiples of it, if it is above 1
    bool surveysGpu = false; // it reports ceilings and occupancy
    Purpose purpose = Purpose::Teaching;
    QList<qint64> omittedSizes; // those that it declares, and that are too large for the emulator's default sweep
    QStringList dimensions; // their names, such as M, N and K, if the program gave any
    QString axis; // the dimension that the sizes are values of. Empty if they only number the shapes
    QList<Shape> shapes; // where there are several dimensions
    bool lacksOperations = false; // it does not say how many it does, so it has no roofline
    CheckedBy checkedBy = CheckedBy::Cpu;

    [[nodiscard]] bool testsCard() const { return purpose == Purpose::TestingTheCard; }
    [[nodiscard]] bool isExercise() const { return purpose == Purpose::Exercise; }
    [[nodiscard]] bool has(Role role) const { return std::ranges::find(series, role, &Series::role) != series.end(); }
    // Tells whether the lesson's steps are copies, whose ceiling is the link to the card.
    [[nodiscard]] bool stepsAreCopies() const { return has(Role::Transfer) && !has(Role::Kernel); }
    // Tells whether a series is a rung of the lesson's ladder: a kernel, or in a lesson that has none, a copy or
    // else a round trip.
    [[nodiscard]] bool isStep(const Series& one) const
    {
        if (has(Role::Kernel))
            return one.role == Role::Kernel;
        return one.role == (has(Role::Transfer) ? Role::Transfer : Role::WithCopies);
    }
    // Empty unless the size stands for a shape of several dimensions.
    [[nodiscard]] QList<qint64> extentsOf(qint64 size) const
    {
        const auto shape = std::ranges::find(shapes, size, &Shape::size);
        return shape != shapes.end() ? shape->extents : QList<qint64>();
    }

    static void fields(auto& self, auto&& field)
    {
        field("id", self.id);
        field("series", self.series);
        field("sizeUnit", self.sizeUnit);
        field("caches", self.caches);
        field("defaultSizes", self.defaultSizes);
        field("maximumSize", self.maximumSize);
        field("smallestPowerOfTwo", self.smallestPowerOfTwo, json::WhenSet{});
        field("defaultBlockSize", self.defaultBlockSize);
        field("blockSizeStep", self.blockSizeStep, json::WhenSet{});
        field("surveysGpu", self.surveysGpu, json::WhenSet{});
        field("purpose", self.purpose, json::WhenSet{});
        field("omittedSizes", self.omittedSizes, json::WhenSet{});
        field("dimensions", self.dimensions, json::WhenSet{});
        field("axis", self.axis, json::WhenSet{});
        field("shapes", self.shapes, json::WhenSet{});
        field("lacksOperations", self.lacksOperations, json::WhenSet{});
        field("checkedBy", self.checkedBy, json::WhenSet{});
    }
};

struct Program {
    QVersionNumber cudaVersion; // null if built without a toolkit
    bool deviceDebug = false; // -G, as the compiler saw it
    QStringList flags;
    int cpuThreads = 0;
    bool emulated = false;

    static void fields(auto& self, auto&& field)
    {
        field("cudaVersion", self.cudaVersion);
        field("deviceDebug", self.deviceDebug);
        field("flags", self.flags);
        field("cpuThreads", self.cpuThreads);
        field("emulated", self.emulated, json::WhenSet{});
    }
};

} // namespace warpdesk
