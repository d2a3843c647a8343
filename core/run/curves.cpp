#include "core/run/curves.h"

#include "core/base/tr.h"
#include "core/base/units.h"
#include "core/run/lesson_text.h"

#include <cmath>

namespace warpdesk {
namespace {

// The first series of each of these roles looks the same in every lesson.
constexpr std::array styledRoles{Role::CpuOneThread, Role::CpuAllThreads, Role::Kernel, Role::WithCopies, Role::Peer};

QList<int> stylesOf(const Lesson& lesson)
{
    QList<int> styles;
    QList<int> spare; // those of roles that this lesson lacks
    for (int style = 0; style < std::ssize(styledRoles); ++style)
        if (!lesson.has(styledRoles.at(style)))
            spare << style;
    int nextSpare = static_cast<int>(styledRoles.size());
    for (const Series& series : lesson.series) {
        const auto reserved = static_cast<int>(std::ranges::find(styledRoles, series.role) - styledRoles.begin());
        const bool isFirstOfRole = reserved < std::ssize(styledRoles) && !styles.contains(reserved);
        if (spare.isEmpty() && !isFirstOfRole)
            spare << nextSpare++;
        styles << (isFirstOfRole ? reserved : spare.takeFirst());
    }
    return styles;
}

} // namespace

std::optional<CurvePoint> pointAt(const QList<CurvePoint>& points, double x)
{
    const auto point = std::ranges::lower_bound(points, x, {}, &CurvePoint::x);
    return point != points.end() && point->x == x ? std::optional(*point) : std::nullopt;
}

bool isWithinNoise(const CurvePoint& a, const CurvePoint& b)
{
    return a.low <= b.high && b.low <= a.high;
}

double positionOf(const Point& point, const Run& run)
{
    if (run.sweep.variesBlockSize())
        return point.blockSize;
    return static_cast<double>(point.size) / (run.lesson.sizeUnit == SizeUnit::Microseconds ? 1e6 : 1);
}

QString describeSize(qint64 size, const Lesson& lesson)
{
    if (!lesson.dimensions.isEmpty()) {
        const QList<qint64> shape = lesson.extentsOf(size);
        QStringList extents;
        for (const qint64 extent : shape.isEmpty() ? QList{size} : shape)
            extents << QString::number(extent);
        return lesson.dimensions.join(u'×') + " = " + extents.join(u'×');
    }
    const auto value = static_cast<double>(size);
    switch (lesson.sizeUnit) {
    case SizeUnit::Microseconds:
        return Tr::tr("a kernel of %1").arg(formatValue(value / 1e6, Unit::Time, 6));
    case SizeUnit::MatrixSide:
    case SizeUnit::PictureSide:
        return Tr::tr("%1 × %1").arg(size);
    case SizeUnit::Bytes:
        return formatValue(value, Unit::Bytes, 4);
    case SizeUnit::ElapsedSeconds:
        return formatValue(value, Unit::Time);
    case SizeUnit::Elements:
        break;
    }
    return size == 1 ? Tr::tr("1 element") : Tr::tr("%1 elements").arg(formatExactCount(size));
}

QString describePosition(double x, const Run& run)
{
    if (run.sweep.variesBlockSize())
        return Tr::tr("%1 threads per block").arg(x);
    const SizeUnit unit = run.lesson.sizeUnit;
    return describeSize(std::llround(unit == SizeUnit::Microseconds ? x * 1e6 : x), run.lesson);
}

QList<CurvePoint> timesOf(const Run& run, const QString& series)
{
    QList<CurvePoint> times;
    for (const Point& point : run.points)
        if (point.series == series && point.isPlottable())
            times.append({positionOf(point, run), point.timing->median.count(), point.timing->lowerQuartile.count(),
                point.timing->upperQuartile.count()});
    std::ranges::sort(times, {}, &CurvePoint::x);
    return times;
}

QList<Curve> timeCurves(const Run& run)
{
    const QList<int> styles = stylesOf(run.lesson);
    const QString textId = textIdOf(run.lesson);
    QList<Curve> curves;
    for (const Series& series : run.lesson.series) {
        const SeriesText text = seriesText(textId, series, run.program.cpuThreads);
        curves.append({series.id, series.role, text.label, text.note, styles[curves.size()], timesOf(run, series.id)});
    }
    return curves;
}

Curve rateCurve(Curve times, const std::function<double(double x)>& amountAt)
{
    QList<CurvePoint> rates;
    for (const CurvePoint& time : std::as_const(times.points))
        if (const double amount = amountAt(time.x); amount > 0 && time.low > 0 && time.high > 0)
            rates.append({time.x, amount / time.value, amount / time.high, amount / time.low});
    times.points = rates;
    return times;
}

Curve speedUpCurve(const Curve& times, const QList<CurvePoint>& baseline)
{
    return rateCurve(times, [&baseline](double x) { return pointAt(baseline, x).value_or(CurvePoint{}).value; });
}

Curve fastestCpu(const QList<Curve>& times)
{
    Curve fastest{{}, Role::CpuAllThreads, Tr::tr("the faster CPU series")};
    for (const Curve& curve : times) {
        if (!isCpu(curve.role))
            continue;
        for (const CurvePoint& point : curve.points) {
            const auto place = std::ranges::lower_bound(fastest.points, point.x, {}, &CurvePoint::x);
            if (place == fastest.points.end() || place->x != point.x)
                fastest.points.insert(place, point);
            else if (point.value < place->value)
                *place = point;
        }
    }
    return fastest;
}

std::optional<Crossover> findCrossover(const Curve& times, const Curve& baseline)
{
    struct Lead {
        double logX;
        double logSpeedUp;
    };
    QList<Lead> leads;
    for (const CurvePoint& point : times.points)
        if (const auto other = baseline.at(point.x))
            leads.append({std::log(point.x), std::log(other->value / point.value)});
    if (leads.size() < 2)
        return std::nullopt;

    const auto isAhead = [](const Lead& lead) { return lead.logSpeedUp > 0; };
    if (std::ranges::all_of(leads, isAhead))
        return Crossover{Crossover::Kind::AlwaysFaster};
    if (std::ranges::none_of(leads, isAhead))
        return Crossover{Crossover::Kind::NeverFaster};
    if (!isAhead(leads.last()))
        return Crossover{Crossover::Kind::FasterOnlyAtFirst};
    // Where the straight lines of the log-log plot meet.
    const auto behind = std::find_if_not(leads.crbegin(), leads.crend(), isAhead);
    const Lead ahead = *std::prev(behind);
    const double share = behind->logSpeedUp / (behind->logSpeedUp - ahead.logSpeedUp);
    return Crossover{Crossover::Kind::FasterFrom, std::exp(std::lerp(behind->logX, ahead.logX, share))};
}

} // namespace warpdesk
