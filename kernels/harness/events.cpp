// SPDX-License-Identifier: MIT
#include "harness/events.h"

#include "harness/json.h"
#include "harness/platform.h"
#include "harness/sampling.h"

#include <array>
#include <cstdio>
#include <stdexcept>
#include <utility>

// A build system that writes this header has its flags recorded in every Run.
#if __has_include("warpdesk_build_flags.h")
#include "warpdesk_build_flags.h"
#else
#define WARPDESK_BUILD_FLAGS
#endif

namespace bench {
namespace {

constexpr std::array roleNames{std::pair{Role::CpuOneThread, "cpu-one-thread"},
    std::pair{Role::CpuAllThreads, "cpu-all-threads"}, std::pair{Role::Kernel, "kernel"},
    std::pair{Role::WithCopies, "with-copies"}, std::pair{Role::Peer, "peer"}, std::pair{Role::Transfer, "transfer"},
    std::pair{Role::Stopwatch, "stopwatch"}, std::pair{Role::Launch, "launch"},
    std::pair{Role::CpuLibrary, "cpu-library"}};
constexpr std::array sizeUnitNames{std::pair{SizeUnit::Elements, "elements"},
    std::pair{SizeUnit::Microseconds, "microseconds"}, std::pair{SizeUnit::MatrixSide, "matrix-side"},
    std::pair{SizeUnit::Bytes, "bytes"}, std::pair{SizeUnit::ElapsedSeconds, "elapsed-seconds"},
    std::pair{SizeUnit::PictureSide, "picture-side"}};
constexpr std::array cacheNames{std::pair{CachePolicy::Cold, "cold"}, std::pair{CachePolicy::Unused, "unused"},
    std::pair{CachePolicy::Warm, "warm"}};
constexpr std::array purposeNames{std::pair{Purpose::Teaching, "teaching"},
    std::pair{Purpose::TestingTheCard, "testing-the-card"}, std::pair{Purpose::Exercise, "exercise"}};
constexpr std::array checkedByNames{std::pair{CheckedBy::Cpu, "cpu"},
    std::pair{CheckedBy::GpuReference, "gpu-reference"}, std::pair{CheckedBy::OwnCheck, "own-check"}};
constexpr std::array limitNames{std::pair{OccupancyLimit::Threads, "threads"},
    std::pair{OccupancyLimit::Blocks, "blocks"}, std::pair{OccupancyLimit::Registers, "registers"},
    std::pair{OccupancyLimit::SharedMemory, "shared-memory"}};
constexpr std::array clockNames{std::pair{Clock::Host, "host"}, std::pair{Clock::Events, "events"},
    std::pair{Clock::BlockedEvents, "blocked-events"}, std::pair{Clock::InKernel, "in-kernel"}};

template <typename Names, typename Enum>
const char* nameIn(const Names& names, Enum value)
{
    for (const auto& [named, name] : names)
        if (named == value)
            return name;
    throw std::logic_error("an enumerator has no name in events.cpp");
}

void print(const char* event, std::vector<Json::Member> members)
{
    members.insert(members.begin(), {"event", event});
    std::printf("@@warpdesk 1 %s\n", Json::object(members).text().c_str());
    std::fflush(stdout);
}

template <typename Part>
Quartiles quartilesOfPart(const std::vector<Sample>& samples, Part part)
{
    std::vector<Seconds> times;
    times.reserve(samples.size());
    for (const Sample& sample : samples)
        times.push_back(part(sample));
    return quartilesOf(times);
}

Json describePhases(const Phases& phases)
{
    return Json::object({{"uploadSeconds", phases.upload.count()}, {"computeSeconds", phases.compute.count()},
        {"downloadSeconds", phases.download.count()}});
}

Json describeEstimate(const Estimate& estimate)
{
    std::vector<Json::Member> members{{"seconds", estimate.total.count()}, {"lowSeconds", estimate.low.count()},
        {"highSeconds", estimate.high.count()}};
    if (!estimate.limiter.empty())
        members.emplace_back("limiter", estimate.limiter);
    if (estimate.phases)
        members.emplace_back("phases", describePhases(*estimate.phases));
    return Json::object(members);
}

Json timingOf(const std::vector<Sample>& samples)
{
    const Quartiles total = quartilesOfPart(samples, [](const Sample& sample) { return sample.total; });
    std::vector<Json::Member> members{
        {"clock", nameIn(clockNames, samples.front().clock)},
        {"medianSeconds", total.median.count()},
        {"lowerQuartileSeconds", total.lower.count()},
        {"upperQuartileSeconds", total.upper.count()},
        {"samplesSeconds", Json::array(samples, [](const Sample& sample) { return sample.total.count(); })},
    };
    if (samples.front().phases) {
        const auto medianOf = [&samples](Seconds Phases::*phase) {
            return quartilesOfPart(samples, [phase](const Sample& sample) { return *sample.phases.*phase; }).median;
        };
        members.emplace_back("phases",
            describePhases({medianOf(&Phases::upload), medianOf(&Phases::compute), medianOf(&Phases::download)}));
    }
    return Json::object(members);
}

Json describe(const Series& series)
{
    return Json::object({{"id", series.id}, {"role", nameIn(roleNames, series.role)}, {"sourceFile", series.sourceFile},
        {"shownAtFirst", series.prominence == Prominence::Shown}, {"peer", series.peer}, {"line", series.line},
        {"lacksOccupancy", series.lacksOccupancy}});
}

Json describeShape(const Shape& shape)
{
    return Json::object({{"size", shape.size}, {"extents", Json::array(shape.extents)}});
}

Json describeResidency(const Residency& residency)
{
    return Json::object({{"blockSize", residency.blockSize}, {"sharedBytes", residency.sharedBytes},
        {"blocks", residency.blocks}, {"limit", nameIn(limitNames, residency.limit)}});
}

} // namespace

void reportProgram(const CudaBuild& build)
{
    print("program",
        {{"cudaVersion", build.compilerVersion}, {"deviceDebug", build.deviceDebug},
            {"emulated", build.emulation != Emulation::None},
            {"flags", Json::array(std::vector<std::string>{WARPDESK_BUILD_FLAGS})}, {"cpuThreads", usableCores()}});
}

void reportLesson(const Lesson& lesson)
{
    print("lesson",
        {{"id", lesson.id}, {"series", Json::array(lesson.series, describe)},
            {"sizeUnit", nameIn(sizeUnitNames, lesson.sizeUnit)}, {"caches", nameIn(cacheNames, lesson.caches)},
            {"defaultSizes", Json::array(lesson.defaultSizes)}, {"omittedSizes", Json::array(lesson.omittedSizes)},
            {"maximumSize", lesson.maximumSize}, {"smallestPowerOfTwo", lesson.smallestPowerOfTwo},
            {"defaultBlockSize", lesson.defaultBlockSize}, {"blockSizeStep", lesson.blockSizeStep},
            {"surveysGpu", lesson.surveysGpu}, {"purpose", nameIn(purposeNames, lesson.purpose)},
            {"dimensions", Json::array(lesson.dimensions)}, {"axis", lesson.axis},
            {"shapes", Json::array(lesson.shapes, describeShape)}, {"lacksOperations", lesson.lacksOperations},
            {"checkedBy", nameIn(checkedByNames, lesson.checkedBy)}});
}

void reportProgress(std::size_t settingsDone, std::size_t settingCount)
{
    print("progress", {{"done", settingsDone}, {"total", settingCount}});
}

void reportWorking(const std::string& series, Setting setting)
{
    print("working", {{"series", series}, {"size", setting.size}});
}

void reportWaiting(double roomForOthers)
{
    print("waiting", {{"roomForOthers", roomForOthers}});
}

void reportPoint(const Point& point)
{
    std::vector<Json::Member> members{{"series", point.series}, {"size", point.setting.size},
        {"blockSize", point.setting.blockSize}, {"verdict", point.verdict == Verdict::Correct ? "correct" : "wrong"},
        {"bytesMoved", static_cast<std::uint64_t>(point.bytesMoved)},
        {"bytesRequested", static_cast<std::uint64_t>(point.bytesRequested)},
        {"operations", static_cast<std::uint64_t>(point.operations)}, {"overBudget", point.overBudget}};
    if (!point.samples.empty())
        members.emplace_back("timing", timingOf(point.samples));
    if (point.estimate && point.estimate->unknown.empty())
        members.emplace_back("estimated", describeEstimate(*point.estimate));
    else if (point.estimate)
        members.emplace_back("notEstimated", point.estimate->unknown);
    print("point", members);
}

void reportCeilings(Ceilings ceilings)
{
    print("ceilings",
        {{"bytesPerSecond", ceilings.bytesPerSecond}, {"operationsPerSecond", ceilings.operationsPerSecond}});
}

void reportOccupancy(const Occupancy& occupancy)
{
    print("occupancy",
        {{"series", occupancy.series}, {"registers", occupancy.registers}, {"localBytes", occupancy.localBytes},
            {"fixedBlockSize", occupancy.fixedBlockSize}, {"curve", Json::array(occupancy.curve, describeResidency)}});
}

void reportFrame(const FrameReport& frame)
{
    print("frame",
        {{"computeSeconds", frame.compute.count()}, {"copySeconds", frame.copy.count()}, {"library", frame.library}});
}

void reportProblem(const Problem& problem)
{
    print(
        "problem", {{"id", problem.id}, {"arguments", Json::array(problem.arguments)}, {"evidence", problem.evidence}});
}

void reportDone()
{
    print("done", {});
}

} // namespace bench
