#include "core/results/comparison.h"

#include "core/run/lesson_text.h"
#include "core/run/verdict.h"

#include <map>

namespace warpdesk {
namespace {

bool didSameWork(const Run& a, const Run& b, const QStringList& lessons)
{
    if (a.lesson.sizeUnit != b.lesson.sizeUnit || a.sweep.variesBlockSize() != b.sweep.variesBlockSize())
        return false;
    if (a.sweep.variesBlockSize() && a.sweep.sizes != b.sweep.sizes)
        return false;
    const auto isOwn
        = [&](const Run& run) { return !run.lesson.testsCard() && !lessons.contains(textIdOf(run.lesson)); };
    return a.lesson.id == b.lesson.id || isOwn(a) || isOwn(b);
}

bool isComplete(const RunEntry& entry)
{
    return entry.run.outcome == Outcome::Completed;
}

// The fastest step that most have. With no step, it is the last series of the lesson's own kind of work.
QString bestSeries(QList<RunEntry> entries)
{
    struct Record {
        QString id;
        bool isStep = false;
        int runs = 0;
        std::pair<double, double> merit; // in the first Run that has it
    };
    if (std::ranges::any_of(entries, isComplete)) // one that was cut short must not decide for the others
        entries.removeIf(std::not_fn(isComplete));
    QList<Record> records;
    for (const RunEntry& entry : std::as_const(entries)) {
        for (const Series& series : entry.run.lesson.series) {
            const QList<CurvePoint> times = timesOf(entry.run, series.id);
            const bool isStep = entry.run.lesson.isStep(series);
            if (times.isEmpty() || series.role == Role::Launch)
                continue;
            if (const auto known = std::ranges::find(records, series.id, &Record::id); known != records.end())
                ++known->runs;
            else
                records.append({series.id, isStep, 1,
                    {times.last().x, isStep ? -times.last().value : static_cast<double>(records.size())}});
        }
    }
    const auto rank = [](const Record& one) { return std::tuple(one.isStep, one.runs, one.merit); };
    return records.isEmpty() ? QString() : std::ranges::max(records, {}, rank).id;
}

// Another program names its kernels otherwise.
QString counterpartOf(const QString& step, const RunEntry& entry)
{
    if (findSeries(entry.run, step) != nullptr)
        return step;
    const Series* best = findSeries(entry.run, bestSeries({entry}));
    return best != nullptr && entry.run.lesson.isStep(*best) ? best->id : step;
}

std::optional<qsizetype> chooseBaseline(const RunComparison& comparison, const QString& wanted)
{
    std::optional<qsizetype> best;
    const auto rank = [&](qsizetype index) {
        return std::pair(
            !wanted.isEmpty() && comparison.entries[index].path == wanted, isComplete(comparison.entries[index]));
    };
    for (qsizetype index = 0; index < comparison.entries.size(); ++index)
        if (comparison.placings[index].standing == Standing::NothingInCommon && (!best || rank(index) > rank(*best)))
            best = index;
    return best;
}

QList<Change> changesOf(const Placing& placing, const Placing& baseline)
{
    QList<Change> changes;
    for (const CurvePoint& time : placing.times)
        if (const std::optional<CurvePoint> other = pointAt(baseline.times, time.x))
            changes << changeBetween(time, *other);
    return changes;
}

// Why it cannot be measured against another.
std::optional<Standing> obstacleOf(const Run& run, const Placing& placing)
{
    if (verdictOf(run) == RunVerdict::Wrong)
        return Standing::Wrong;
    if (placing.times.isEmpty())
        return Standing::Untimed;
    const Series* series = findSeries(run, placing.series);
    if (run.emulates(series != nullptr ? series->role : Role::Kernel))
        return Standing::Emulated;
    return isDisturbed(run, placing.series) ? std::optional(Standing::Disturbed) : std::nullopt;
}

// The baseline's largest that at least half of the others have, so that a table's times can be read down a column.
double commonPosition(const RunComparison& comparison)
{
    std::map<double, qsizetype> counts;
    qsizetype most = 0;
    for (const Placing& placing : comparison.placings)
        for (const Change& change : placing.changes)
            most = std::max(most, ++counts[change.x]);
    const auto common
        = std::find_if(counts.rbegin(), counts.rend(), [&](const auto& count) { return 2 * count.second > most; });
    return common != counts.rend() ? common->first : comparison.placings[*comparison.baseline].times.last().x;
}

void judge(Placing& placing, double position)
{
    const auto atPosition = std::ranges::find(placing.changes, position, &Change::x);
    if (!placing.changes.isEmpty()) {
        const Change change = atPosition != placing.changes.end() ? *atPosition : placing.changes.last();
        placing.standing = change.standing;
        placing.speed = change.speed;
        position = change.x;
    }
    if (const std::optional<CurvePoint> time = pointAt(placing.times, position))
        placing.time = time;
    else if (!placing.times.isEmpty())
        placing.time = placing.times.last();
}

} // namespace

// A busy CPU holds up whatever the host's clock times, copies and launches too. The GPU's own clocks do not see it.
bool isDisturbed(const Run& run, const QString& series)
{
    return run.hasFinding(FindingId::CpuBusy) && std::ranges::any_of(run.points, [&](const Point& point) {
        return point.series == series && point.timing && point.timing->clock == Clock::Host;
    });
}

Change changeBetween(const CurvePoint& time, const CurvePoint& baseline)
{
    const double speed = baseline.value / time.value;
    if (isWithinNoise(time, baseline) || std::max(speed, 1 / speed) < 1 + smallestChange)
        return {time.x, speed, Standing::WithinNoise};
    return {time.x, speed, speed > 1 ? Standing::Faster : Standing::Slower};
}

QList<QList<RunEntry>> groupRuns(const QList<RunEntry>& entries)
{
    const QStringList lessons = lessonIds();
    QList<QList<RunEntry>> groups;
    QList<QList<const Run*>> kinds; // for each group, one Run of each lesson in it
    for (const RunEntry& entry : entries) {
        const auto suits = [&](const QList<const Run*>& members) {
            return std::ranges::all_of(
                members, [&](const Run* member) { return didSameWork(*member, entry.run, lessons); });
        };
        const qsizetype index = std::ranges::find_if(std::as_const(kinds), suits) - kinds.cbegin();
        if (index == groups.size()) {
            groups.emplace_back();
            kinds.emplace_back();
        }
        groups[index] << entry;
        if (kinds[index].isEmpty() || (kinds[index].size() == 1 && lessons.contains(textIdOf(entry.run.lesson))))
            kinds[index] << &entry.run;
    }
    return groups;
}

QList<Series> seriesIn(const QList<RunEntry>& entries)
{
    QList<Series> all;
    for (const RunEntry& entry : entries)
        for (const Series& series : entry.run.lesson.series)
            if (std::ranges::count(all, series.id, &Series::id) == 0)
                all << series;
    return all;
}

QString seriesLabel(const QList<RunEntry>& entries, const QString& series)
{
    for (const RunEntry& entry : entries)
        if (const Series* known = findSeries(entry.run, series))
            return seriesText(textIdOf(entry.run.lesson), *known).label;
    return series;
}

RunComparison compareGroup(const QList<RunEntry>& group, const QString& series, const QString& baselinePath)
{
    const auto owner = [&](const QString& id) {
        return std::ranges::find_if(group, [&](const RunEntry& entry) { return findSeries(entry.run, id) != nullptr; });
    };
    RunComparison comparison{group, owner(series) != group.end() ? series : bestSeries(group), {}, {}};
    const auto first = owner(comparison.series);
    const bool isStep = first != group.end() && first->run.lesson.isStep(*findSeries(first->run, comparison.series));
    for (const RunEntry& entry : group) {
        Placing placing;
        placing.series = isStep ? counterpartOf(comparison.series, entry) : comparison.series;
        placing.times = timesOf(entry.run, placing.series);
        placing.standing = obstacleOf(entry.run, placing).value_or(Standing::NothingInCommon);
        placing.isComplete = isComplete(entry);
        comparison.placings << placing;
    }
    double position = 0;
    comparison.baseline = chooseBaseline(comparison, baselinePath);
    if (comparison.baseline) {
        Placing& baseline = comparison.placings[*comparison.baseline];
        baseline.standing = Standing::Baseline;
        for (Placing& placing : comparison.placings)
            if (placing.standing == Standing::NothingInCommon)
                placing.changes = changesOf(placing, baseline);
        position = commonPosition(comparison);
    }
    for (Placing& placing : comparison.placings) {
        judge(placing, position);
        placing.isAtAnotherPosition = comparison.baseline && placing.time && placing.time->x != position;
    }
    return comparison;
}

QList<RunComparison> compareRuns(const QList<RunEntry>& entries, const QString& series, const QString& baselinePath)
{
    QList<RunComparison> comparisons;
    for (const QList<RunEntry>& group : groupRuns(entries))
        comparisons << compareGroup(group, series, baselinePath);
    return comparisons;
}

} // namespace warpdesk
