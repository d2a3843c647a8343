#include "core/results/likeness.h"

#include "core/profile/pairing.h"
#include "core/run/curves.h"

namespace warpdesk {
namespace {

bool haveSameShapes(const Lesson& a, const Lesson& b)
{
    return a.dimensions == b.dimensions && a.axis == b.axis && std::ranges::all_of(a.shapes, [&](const Shape& shape) {
        const QList<qint64> other = b.extentsOf(shape.size);
        return other.isEmpty() || other == shape.extents;
    });
}

// The project's name is left out, since a baseline is often checked out in another folder.
bool areOfSameBenchmark(const Run& a, const Run& b)
{
    return a.lesson.id == b.lesson.id && a.lesson.sizeUnit == b.lesson.sizeUnit && a.lesson.caches == b.lesson.caches
        && haveSameShapes(a.lesson, b.lesson) && a.sweep.variesBlockSize() == b.sweep.variesBlockSize()
        && (!a.sweep.variesBlockSize() || a.sweep.sizes == b.sweep.sizes);
}

std::pair<HostCompiler::Family, int> emulatorsCompilerOf(const Run& run)
{
    const HostCompiler* chosen = run.machine.findCompiler(run.profile.hostCompiler);
    const HostCompiler compiler
        = chosen != nullptr ? *chosen : compilerForEmulator(run.machine).value_or(HostCompiler());
    return {compiler.family, compiler.generation()};
}

} // namespace

Basis basisOf(const Run& run, Role role)
{
    return run.emulates(role) ? Basis::Counts : Basis::Times;
}

std::optional<Unlike> howUnlike(const Run& a, const Run& b, Role role)
{
    if (!areOfSameBenchmark(a, b))
        return Unlike::Work;
    if (a.emulates(role) != b.emulates(role))
        return Unlike::Origin;
    if (!a.emulates(role) && chipFor(a, role) != chipFor(b, role))
        return Unlike::Hardware;
    if (a.buildType() != b.buildType())
        return Unlike::Build;
    // EmuChecked counts the accesses that the optimiser has left.
    if (a.emulates(role) && a.buildType() == BuildType::EmuChecked && emulatorsCompilerOf(a) != emulatorsCompilerOf(b))
        return Unlike::Compiler;
    return std::nullopt;
}

QString chipFor(const Run& run, Role role)
{
    return isCpu(role) || run.gpu() == nullptr ? run.machine.cpu.name : run.gpu()->name;
}

std::optional<Traffic> trafficOf(const Run& run, const QString& series)
{
    const auto isOfSeries = [](const AccessCount& count) { return !count.series.isEmpty(); };
    if (!run.accesses || std::ranges::none_of(*run.accesses, isOfSeries))
        return std::nullopt;
    Traffic traffic;
    for (const AccessCount& count : *run.accesses)
        if (count.series == series)
            traffic.transactions += static_cast<double>(std::max<qint64>(count.transactions, 0));
    const bool countedOneSize = run.profile.type == BuildType::EmuChecked; // see checkBench
    const qint64 smallest = run.sweep.sizes.isEmpty() ? 0 : std::ranges::min(run.sweep.sizes);
    for (const Point& point : run.points)
        if (point.series == series && point.verdict == Verdict::Correct && (!countedOneSize || point.size == smallest))
            traffic.positions << positionOf(point, run);
    std::ranges::sort(traffic.positions);
    return traffic.positions.isEmpty() ? std::nullopt : std::optional(traffic);
}

} // namespace warpdesk
