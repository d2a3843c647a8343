#include "core/run/plausibility.h"

#include "core/base/tr.h"

namespace warpdesk {
namespace {

// 0 is what a clock reads that is too coarse for the work.
void requireTime(const char* field, Seconds time)
{
    if (time.count() != 0 && !(time.count() >= 1e-15 && time.count() <= 1e9))
        throw InputError(Tr::tr("%1: %2 is not a possible time in seconds.").arg(field).arg(time.count()));
}

void requirePhases(const std::optional<Phases>& phases)
{
    if (phases)
        for (const Seconds time : {phases->upload, phases->compute, phases->download})
            requireTime("points", time);
}

void requireEstimate(const PointEstimate& estimate)
{
    for (const Seconds time : {estimate.time, estimate.low, estimate.high})
        requireTime("points", time);
    requirePhases(estimate.phases);
    if (estimate.low > estimate.time || estimate.time > estimate.high)
        throw InputError(Tr::tr("points: An estimate is outside its own range."));
}

} // namespace

bool isPlausible(const Sweep& sweep)
{
    const auto areWithin = [](const QList<qint64>& counts, qint64 largest) {
        return std::ranges::all_of(counts, [largest](qint64 count) { return count >= 1 && count <= largest; });
    };
    return !sweep.sizes.isEmpty() && areWithin(sweep.sizes, largestAmount)
        && areWithin(sweep.blockSizes, std::numeric_limits<int>::max());
}

void requirePlausible(const Lesson& lesson)
{
    if (lesson.series.size() > mostSeries)
        throw InputError(Tr::tr("lesson: It has more than %1 series.").arg(mostSeries));
}

void requirePlausible(const Point& point, const Sweep& sweep)
{
    if (point.size < 1 || (sweep.variesBlockSize() && point.blockSize < 1))
        throw InputError(Tr::tr("points: A size is below 1."));
    for (const qint64 amount : {point.size, point.bytesMoved, point.bytesRequested, point.operations})
        if (amount < 0 || amount > largestAmount)
            throw InputError(Tr::tr("points: %1 is not a possible size, or count of bytes or operations.").arg(amount));
    const Timing timing = point.timing.value_or(Timing());
    for (const Seconds time : {timing.median, timing.lowerQuartile, timing.upperQuartile})
        requireTime("points", time);
    requirePhases(timing.phases);
    if (point.estimated)
        requireEstimate(*point.estimated);
}

void requirePlausible(const Ceilings& ceilings)
{
    for (const double rate : {ceilings.bytesPerSecond, ceilings.operationsPerSecond})
        if (rate < 1 || rate > 1e24)
            throw InputError(Tr::tr("ceilings: %1 is not a possible rate.").arg(rate));
}

void requirePlausible(const Run& run)
{
    requirePlausible(run.lesson);
    if (!isPlausible(run.sweep))
        throw InputError(Tr::tr("sweep: It must have sizes, and none below 1 or absurdly large."));
    for (const Point& point : run.points)
        requirePlausible(point, run.sweep);
    if (run.estimatedFor ? run.origin != Origin::Emulated : std::ranges::any_of(run.points, &Point::wasModelled))
        throw InputError(Tr::tr("estimatedFor: Only an emulated Run has estimates, and it must name their card."));
    if (run.ceilings)
        requirePlausible(*run.ceilings);
    for (const LoadReading& reading : run.readings)
        requireTime("readings", reading.elapsed);
}

} // namespace warpdesk
