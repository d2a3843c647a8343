#include "core/results/history.h"

#include "core/run/verdict.h"

#include <map>

namespace warpdesk {
namespace {

QDateTime startOfEntry(const RunEntry& entry)
{
    return entry.run.started;
}

bool isRecording(const RunEntry& entry)
{
    return entry.source == RunEntry::Provenance::Recorded;
}

// The times of a series, or its one count.
QList<CurvePoint> resultsOf(const Run& run, const QString& series)
{
    if (verdictOf(run) != RunVerdict::Right)
        return {};
    if (basisOf(run) == Basis::Times)
        return timesOf(run, series);
    const Traffic traffic = trafficOf(run, series).value_or(Traffic());
    const double count = traffic.transactions;
    return count > 0 ? QList{CurvePoint{traffic.positions.last(), count, count, count}} : QList<CurvePoint>();
}

bool hasResults(const RunEntry& entry)
{
    const Lesson& lesson = entry.run.lesson;
    return std::ranges::any_of(lesson.series,
        [&](const Series& series) { return lesson.isStep(series) && !resultsOf(entry.run, series.id).isEmpty(); });
}

bool belongsWith(const RunEntry& entry, const Run& latest)
{
    const Run& run = entry.run;
    if (howUnlike(run, latest) || run.origin != latest.origin)
        return false;
    if (verdictOf(run) != RunVerdict::Right)
        return true;
    // Counts are sums over the sizes.
    const auto countedAlike = [&](const Series& series) {
        const std::optional<Traffic> own = trafficOf(run, series.id);
        const std::optional<Traffic> other = trafficOf(latest, series.id);
        return !own || !other || own->positions == other->positions;
    };
    return hasResults(entry) && std::ranges::all_of(run.lesson.series, countedAlike);
}

// The latest Run's kernels keep their colours, and those that only earlier Runs had take spare ones.
QList<Curve> kernelsOf(const QList<RunEntry>& entries, const Run& latest)
{
    QList<Curve> kernels;
    const auto addFrom = [&](const Run& run) {
        for (Curve curve : timeCurves(run)) {
            if (!run.lesson.isStep(*findSeries(run, curve.id)) || std::ranges::count(kernels, curve.id, &Curve::id) > 0)
                continue;
            while (std::ranges::count(kernels, curve.style, &Curve::style) > 0)
                ++curve.style;
            curve.points.clear();
            kernels << curve;
        }
    };
    addFrom(latest);
    for (const RunEntry& entry : entries)
        addFrom(entry.run);
    return kernels;
}

// The largest that each kernel reaches in most Runs. A slow kernel is left out of the large sizes.
double positionForHistory(const QList<RunEntry>& entries, const QList<Curve>& kernels)
{
    double position = std::numeric_limits<double>::max();
    for (const Curve& kernel : kernels) {
        std::map<double, qsizetype> counts;
        qsizetype most = 0;
        for (const RunEntry& entry : entries)
            for (const CurvePoint& point : resultsOf(entry.run, kernel.id))
                most = std::max(most, ++counts[point.x]);
        const auto common
            = std::find_if(counts.rbegin(), counts.rend(), [&](const auto& count) { return 2 * count.second > most; });
        if (common != counts.rend())
            position = std::min(position, common->first);
    }
    return position;
}

} // namespace

History makeHistory(const QList<RunEntry>& entries)
{
    History history;
    QList<RunEntry> usable = entries;
    usable.removeIf(std::not_fn(hasResults));
    if (usable.isEmpty())
        return history;
    const Run latest = std::ranges::max(usable, {}, [](const RunEntry& entry) {
        return std::pair(!isRecording(entry), entry.run.started);
    }).run;
    history.basis = basisOf(latest);
    history.entries = entries;
    history.leftOut = history.entries.removeIf([&](const RunEntry& entry) { return !belongsWith(entry, latest); });
    std::ranges::stable_sort(history.entries, {}, [](const RunEntry& entry) {
        return std::pair(entry.run.commit ? entry.run.commit->time : entry.run.started, entry.run.started);
    });
    history.curves = kernelsOf(history.entries, latest);
    history.position = positionForHistory(history.entries, history.curves);
    for (Curve& curve : history.curves)
        for (qsizetype index = 0; index < history.entries.size(); ++index)
            if (const auto point = pointAt(resultsOf(history.entries[index].run, curve.id), history.position))
                curve.points.append({History::xOf(index), point->value, point->low, point->high});
    history.curves.removeIf([](const Curve& curve) { return curve.points.isEmpty(); });
    return history;
}

QList<RunEntry> runsOfSameProgram(const QList<RunEntry>& chosen, QList<RunEntry> all)
{
    QList<RunEntry> own = chosen;
    own.removeIf(isRecording);
    if (own.isEmpty())
        return {};
    const Run latest = std::ranges::max(own, {}, startOfEntry).run;
    all.removeIf([&](const RunEntry& entry) {
        return isRecording(entry) || entry.run.lesson.id != latest.lesson.id || entry.run.project != latest.project;
    });
    std::ranges::stable_sort(all, {}, startOfEntry);
    return all;
}

} // namespace warpdesk
