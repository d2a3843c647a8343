#include "core/results/guard.h"

#include "core/base/tr.h"
#include "core/results/comparison.h"
#include "core/run/verdict.h"

#include <QRegularExpression>

namespace warpdesk {
namespace {

// A median this far past the limit is not let through for having wide quartiles.
constexpr double mostExcusedByNoise = 0.25;

bool exceeds(double value, double baseline, double share)
{
    return value > baseline * (1 + share) * (1 + 1e-12); // exactly the limit passes, however it is rounded
}

Ruling rulingFor(Unlike unlike)
{
    switch (unlike) {
    case Unlike::Work:
        return Ruling::OtherWork;
    case Unlike::Origin:
        return Ruling::OtherOrigin;
    case Unlike::Hardware:
        return Ruling::OtherHardware;
    case Unlike::Build:
        return Ruling::OtherBuild;
    case Unlike::Compiler:
        break;
    }
    return Ruling::OtherCompiler;
}

Ruling ruleOnTime(const CurvePoint& time, const CurvePoint& baseline, double share, bool isLargest)
{
    if (!exceeds(time.value, baseline.value, share))
        return Ruling::Passed;
    if (time.value - baseline.value < smallestSlowdownSeconds)
        return Ruling::WithinNoise;
    if (!isWithinNoise(time, baseline))
        return Ruling::Slower;
    return isLargest && exceeds(time.value, baseline.value, share + mostExcusedByNoise) ? Ruling::TooNoisy
                                                                                        : Ruling::WithinNoise;
}

bool wasAskedFor(double x, const Run& run)
{
    const bool variesBlockSize = run.sweep.variesBlockSize();
    return std::ranges::any_of(variesBlockSize ? run.sweep.blockSizes : run.sweep.sizes, [&](qint64 setting) {
        Point point;
        point.size = setting;
        point.blockSize = variesBlockSize ? static_cast<int>(setting) : 0;
        return positionOf(point, run) == x;
    });
}

SeriesRuling ruleOnTimes(const Run& run, const Run& baseline, const QString& series, double share)
{
    const QList<CurvePoint> times = timesOf(run, series);
    if (times.isEmpty())
        return {series, Basis::Times, Ruling::Missing};
    if (isDisturbed(run, series) || isDisturbed(baseline, series))
        return {series, Basis::Times, Ruling::Disturbed};
    QList<CurvePoint> before = timesOf(baseline, series);
    before.removeIf([&](const CurvePoint& point) { return !wasAskedFor(point.x, run); });
    std::optional<SeriesRuling> worst;
    SeriesRuling largest{series, Basis::Times, Ruling::NothingInCommon};
    for (const CurvePoint& old : std::as_const(before)) {
        // A kernel that has become slow is left out of the large sizes, which must not pass for no change.
        largest = {series, Basis::Times, Ruling::SizeMissing, old.x};
        if (const std::optional<CurvePoint> time = pointAt(times, old.x))
            largest = {series, Basis::Times, ruleOnTime(*time, old, share, old.x == before.last().x), old.x, old.value,
                time->value};
        if (largest.ruling == Ruling::Slower && (!worst || largest.growth() >= worst->growth()))
            worst = largest;
    }
    return worst.value_or(largest);
}

SeriesRuling ruleOnCounts(const Run& run, const Run& baseline, const QString& series, double share)
{
    const std::optional<Traffic> now = trafficOf(run, series);
    const std::optional<Traffic> before = trafficOf(baseline, series);
    if (std::ranges::count(run.points, series, &Point::series) == 0)
        return {series, Basis::Counts, Ruling::Missing};
    if (!now || !before)
        return {series, Basis::Counts, Ruling::Uncounted};
    if (now->positions != before->positions)
        return {series, Basis::Counts, Ruling::NothingInCommon};
    // A step that only copies has no transactions, and the share needs something to be of.
    const double old = std::max(before->transactions, 1.0);
    const double value = std::max(now->transactions, 1.0);
    return {series, Basis::Counts, exceeds(value, old, share) ? Ruling::Slower : Ruling::Passed, now->positions.last(),
        old, value};
}

QStringList seriesToGuard(const Run& baseline, const QString& chosen)
{
    QStringList ids;
    for (const Series& series : baseline.lesson.series) {
        const bool hasResult = baseline.emulates(series.role)
            ? std::ranges::count(baseline.points, series.id, &Point::series) > 0
            : !timesOf(baseline, series.id).isEmpty();
        if (hasResult && (chosen.isEmpty() ? baseline.lesson.isStep(series) : series.id == chosen))
            ids << series.id;
    }
    return ids;
}

std::optional<Ruling> ruleOnWhole(const Run& run, const Run& baseline, Role role)
{
    if (verdictOf(run) != RunVerdict::Right)
        return verdictOf(run) == RunVerdict::Wrong ? Ruling::Wrong : Ruling::Unfinished;
    if (verdictOf(baseline) != RunVerdict::Right)
        return Ruling::BadBaseline;
    const std::optional<Unlike> unlike = howUnlike(run, baseline, role);
    return unlike ? std::optional(rulingFor(*unlike)) : std::nullopt;
}

RunRuling ruleOnRun(const RunEntry& entry, const Guard& guard, const QStringList& ids)
{
    const Run& baseline = guard.baseline->run;
    if (const std::optional<Ruling> whole = ruleOnWhole(entry.run, baseline, guard.role))
        return {entry, *whole};
    if (ids.isEmpty())
        return {entry, Ruling::NoKernel};
    RunRuling result{entry};
    const auto rule = basisOf(baseline, guard.role) == Basis::Counts ? ruleOnCounts : ruleOnTimes;
    for (const QString& id : ids)
        result.series << rule(entry.run, baseline, id, guard.share);
    const auto gravity = [](const SeriesRuling& one) {
        return std::tuple(one.ruling == Ruling::Slower, !passes(one.ruling), one.ruling == Ruling::WithinNoise);
    };
    result.ruling = std::ranges::max(result.series, {}, gravity).ruling;
    return result;
}

} // namespace

bool Guard::passes() const
{
    return skipped == 0 && !runs.isEmpty() && std::ranges::all_of(runs, warpdesk::passes, &RunRuling::ruling);
}

double parseAllowedShare(const QString& text)
{
    constexpr double mostPercent = 1000;
    static const QRegularExpression percentage(R"(\A\s*([0-9]+(\.[0-9]*)?|\.[0-9]+)\s*%?\s*\z)");
    bool isNumber = false;
    const double percent = percentage.match(text).captured(1).toDouble(&isNumber);
    if (!isNumber || percent > mostPercent)
        throw InputError(
            Tr::tr("“%1” is not a percentage from 0 to %2, such as 5%.").arg(text, QString::number(mostPercent)));
    return percent / 100;
}

Guard guardRuns(const LoadedRuns& loaded, double share, const QString& series)
{
    Guard guard;
    guard.share = share;
    guard.skipped = loaded.skipped.size();
    if (loaded.entries.isEmpty())
        return guard;
    const Run& baseline = guard.baseline.emplace(loaded.entries.first()).run;
    if (const Series* chosen = findSeries(baseline, series))
        guard.role = chosen->role;
    const QStringList ids = seriesToGuard(baseline, series);
    for (const RunEntry& entry : loaded.entries.mid(1))
        guard.runs << ruleOnRun(entry, guard, ids);
    return guard;
}

} // namespace warpdesk
