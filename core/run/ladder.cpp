#include "core/run/ladder.h"

#include "core/base/tr.h"
#include "core/run/estimated_series.h"

namespace warpdesk {
namespace {

// The time that puts a point on the ladder. An emulated time says nothing of a card, so it puts none there.
std::optional<CurvePoint> ladderTime(const Point& point, const Run& run)
{
    if (run.origin == Origin::Emulated)
        return run.estimatedFor && point.hasEstimate() ? std::optional(estimatedPoint(point, run)) : std::nullopt;
    if (!point.isPlottable())
        return std::nullopt;
    const double median = point.timing->median.count();
    return CurvePoint{positionOf(point, run), median, median, median};
}

// At `size`, or else at the largest.
std::optional<Rung> bestRung(const Run& run, const QString& series, std::optional<qint64> size = {})
{
    std::optional<Rung> best;
    for (const Point& point : run.points) {
        if (point.series != series || point.size != size.value_or(point.size))
            continue;
        const std::optional<CurvePoint> time = ladderTime(point, run);
        if (time && (!best || std::pair(point.size, -time->value) > std::pair(best->point.size, -best->seconds())))
            best = Rung{{}, point, *time, {}, {}, {}};
    }
    return best;
}

double bytesPerSecond(const Rung& rung)
{
    return static_cast<double>(std::max<qint64>(rung.point.bytesMoved, 1)) / rung.seconds();
}

std::optional<double> linkCeiling(const Run& run)
{
    if (run.estimatedFor)
        return run.estimatedFor->pinnedBytesPerSecond;
    return run.gpu() != nullptr ? run.gpu()->peakLinkBytesPerSecond() : std::nullopt;
}

std::optional<double> leastSeconds(const Point& point, const Run& run)
{
    if (run.lesson.stepsAreCopies()) { // each direction has the whole link
        const std::optional<double> link = linkCeiling(run);
        return link && run.lesson.sizeUnit == SizeUnit::Bytes ? std::optional(static_cast<double>(point.size) / *link)
                                                              : std::nullopt;
    }
    const std::optional<Ceilings> ceilings = ceilingsOf(run);
    if (!ceilings)
        return std::nullopt;
    return std::max(static_cast<double>(point.bytesMoved) / ceilings->bytesPerSecond,
        static_cast<double>(point.operations) / ceilings->operationsPerSecond);
}

qint64 largestSizeOf(const QList<Rung>& rungs)
{
    return std::ranges::max_element(rungs, {}, [](const Rung& rung) { return rung.point.size; })->point.size;
}

QString ladderCell(std::optional<double> value, Unit unit, int digits)
{
    return value ? formatValue(*value, unit, digits) : "–";
}

QString noteBeside(const Rung& rung, const Run& run, qint64 largestSize)
{
    const bool isEstimated = rung.curve.isEstimated;
    QStringList parts{isEstimated ? formatEstimatedRange(rung.time.low, rung.time.high, Unit::Time)
                                  : formatValue(rung.seconds(), Unit::Time)};
    if (rung.point.size != largestSize)
        parts[0] = Tr::tr("%1 at %2").arg(parts[0], describeSize(rung.point.size, run.lesson));
    if (isEstimated)
        parts << describeLimit(*rung.point.estimated, rung.curve.role);
    else if (rung.ofPeer && rung.curve.role != Role::Peer)
        parts << (run.lesson.stepsAreCopies() ? Tr::tr("%1 the bare copy") : Tr::tr("%1 the library"))
                     .arg(formatValue(*rung.ofPeer, Unit::Ratio, *rung.ofPeer < 0.1 ? 2 : 3));
    return parts.join("  ·  ");
}

QString interpretLadder(const QList<Rung>& rungs, const Run& run)
{
    const auto isRival = [&](const Rung& rung) {
        return rung.curve.role != Role::Peer && rung.peer == rungs[0].peer
            && (!run.lesson.stepsAreCopies() || rung.point.bytesMoved == rung.point.size);
    };
    const auto rank
        = [&](const Rung& rung) { return std::tuple(isRival(rung), rung.point.size, bytesPerSecond(rung)); };
    const Rung& best = *std::ranges::max_element(rungs, {}, rank);
    const QString where = describeSize(best.point.size, run.lesson);
    if (best.curve.isEstimated)
        return Tr::tr("At %1, “%2” is estimated to be the fastest step on the %3: %4, limited by %5.")
            .arg(where, best.curve.label, run.estimatedFor->name,
                formatEstimatedRange(best.time.low, best.time.high, Unit::Time),
                describeLimit(*best.point.estimated, best.curve.role));
    const auto peer = std::ranges::find(rungs, best.peer, [](const Rung& rung) { return rung.curve.id; });
    QString sentence = Tr::tr("At %1, the fastest step is “%2”.").arg(where, best.curve.label);
    if (best.ofPeer && peer != rungs.end())
        sentence = Tr::tr("At %1, “%2” has %3 the speed of “%4”.")
                       .arg(where, best.curve.label, formatValue(*best.ofPeer, Unit::Ratio), peer->curve.label);
    if (best.ofCeiling)
        sentence += ' ' + Tr::tr("That is %1 of the ceiling.").arg(formatValue(*best.ofCeiling, Unit::Share, 2));
    return sentence;
}

QString describeCardsCeiling(const Run& run)
{
    const Card& card = *run.estimatedFor;
    if (run.lesson.stepsAreCopies())
        return Tr::tr("The ceiling is the %1 each way in the %2's card file.")
            .arg(formatValue(card.pinnedBytesPerSecond, Unit::BytesPerSecond), card.name);
    const auto [memory, arithmetic] = ceilingsOf(card);
    return Tr::tr("The ceiling is the least time that this work could take at the %1 and %2 in the %3's card file.")
        .arg(formatValue(memory, Unit::BytesPerSecond), formatValue(arithmetic, Unit::FlopsPerSecond), card.name);
}

QString describeCeiling(const Run& run)
{
    if (run.estimatedFor)
        return describeCardsCeiling(run);
    if (run.lesson.stepsAreCopies())
        return Tr::tr("The ceiling is the link's %1 each way, on paper; its packets' headers take about a tenth. "
                      "Copying both ways moves twice the bytes, under twice the ceiling.")
            .arg(formatValue(*run.gpu()->peakLinkBytesPerSecond(), Unit::BytesPerSecond));
    return Tr::tr("The ceiling is the least time that this work could take at the %1 and %2 measured in this run.")
        .arg(formatValue(run.ceilings->bytesPerSecond, Unit::BytesPerSecond),
            formatValue(run.ceilings->operationsPerSecond, Unit::FlopsPerSecond));
}

QList<QStringList> measuredLadderTable(const QList<Rung>& rungs, const Run& run)
{
    QList<QStringList> rows{
        {Tr::tr("Step"), Tr::tr("Size"), Tr::tr("Time"), Tr::tr("Of the peer"), Tr::tr("Of the ceiling")}};
    for (const Rung& rung : rungs)
        rows.append(
            {rung.curve.label, describeSize(rung.point.size, run.lesson), formatValue(rung.seconds(), Unit::Time, 4),
                ladderCell(rung.ofPeer, Unit::Ratio, 4), ladderCell(rung.ofCeiling, Unit::Share, 3)});
    return rows;
}

QList<QStringList> estimatedLadderTable(const QList<Rung>& rungs, const Run& run)
{
    QList<QStringList> rows{
        {Tr::tr("Step"), Tr::tr("Size"), Tr::tr("Estimated time"), Tr::tr("Of the ceiling"), Tr::tr("Limited by")}};
    for (const Rung& rung : rungs)
        rows.append({rung.curve.label, describeSize(rung.point.size, run.lesson), formatEstimate(rung.time, Unit::Time),
            ladderCell(rung.ofCeiling, Unit::Share, 2), describeLimit(*rung.point.estimated, rung.curve.role)});
    const QList<Curve> curves = shownCurves(run);
    for (qsizetype index = 0; index < curves.size(); ++index) {
        const Curve& curve = curves[index];
        const bool belongs = curve.role == Role::Peer || run.lesson.isStep(run.lesson.series[index]);
        if (belongs && curve.isEstimated && curve.points.isEmpty())
            rows.append({curve.label, "–", Tr::tr("not estimated"), "–", "–"});
    }
    return rows;
}

} // namespace

std::optional<Ceilings> ceilingsOf(const Run& run)
{
    return run.estimatedFor && run.lesson.surveysGpu ? ceilingsOf(*run.estimatedFor) : run.ceilings;
}

QList<Rung> ladderOf(const Run& run)
{
    const QList<Series>& all = run.lesson.series;
    const auto firstPeer = std::ranges::find(all, Role::Peer, &Series::role);
    const QList<Curve> curves = shownCurves(run);
    QList<Rung> rungs;
    for (qsizetype index = 0; index < all.size(); ++index) {
        const Series& series = all[index];
        std::optional<Rung> rung = bestRung(run, series.id);
        if (!rung || (!run.lesson.isStep(series) && series.role != Role::Peer))
            continue;
        rung->curve = curves[index];
        rung->peer = series.peer.isEmpty() && firstPeer != all.end() ? firstPeer->id : series.peer;
        if (const std::optional<Rung> peer = bestRung(run, rung->peer, rung->point.size))
            rung->ofPeer = bytesPerSecond(*rung) / bytesPerSecond(*peer);
        if (const std::optional<double> least = leastSeconds(rung->point, run))
            rung->ofCeiling = *least / rung->seconds();
        rungs << *rung;
    }
    return rungs;
}

QJsonArray ladderAsJson(const Run& run)
{
    QJsonArray array;
    for (const Rung& rung : ladderOf(run)) {
        QJsonObject object{{"series", rung.curve.id}, {"size", rung.point.size}, {"peer", rung.peer}};
        const QJsonObject ratios{{"ofPeer", json::write(rung.ofPeer)}, {"ofCeiling", json::write(rung.ofCeiling)}};
        const bool isEstimated = rung.curve.isEstimated;
        // A script that reads the measured fields must find no estimate in them.
        QJsonObject estimate = json::write(rung.point.estimated).toObject();
        for (const QString& key : ratios.keys()) {
            object[key] = isEstimated ? QJsonValue() : ratios[key];
            estimate[key] = ratios[key];
        }
        object["medianSeconds"] = isEstimated ? QJsonValue() : QJsonValue(rung.seconds());
        if (isEstimated) {
            estimate["card"] = run.estimatedFor->name;
            object["estimated"] = estimate;
        }
        array.append(object);
    }
    return array;
}

void fillLadder(Chart& chart, const Run& run)
{
    chart.kind = Chart::Kind::Ladder;
    chart.hidden.clear();
    const QList<Rung> rungs = ladderOf(run);
    if (rungs.isEmpty())
        return;
    const bool hasCeiling = rungs[0].ofCeiling.has_value();
    const auto rate = [](const Rung& rung) { return bytesPerSecond(rung); };
    const double fastest = rate(*std::ranges::max_element(rungs, {}, rate));
    chart.y = {hasCeiling ? Tr::tr("Share of the ceiling") : Tr::tr("Share of the fastest"), Unit::Share};
    if (run.estimatedFor)
        chart.y.label = Tr::tr("%1 (estimates with their ranges)").arg(chart.y.label);
    chart.table = run.estimatedFor ? estimatedLadderTable(rungs, run) : measuredLadderTable(rungs, run);
    for (const Rung& rung : rungs) {
        const double share = rung.ofCeiling.value_or(rate(rung) / fastest);
        Curve curve = rung.curve;
        curve.note = noteBeside(rung, run, largestSizeOf(rungs));
        curve.points = {{static_cast<double>(rung.point.size), share, share * (rung.seconds() / rung.time.high),
            share * (rung.seconds() / rung.time.low)}};
        chart.curves << curve;
    }
    if (hasCeiling) {
        chart.level = {1, Tr::tr("Ceiling")};
        chart.footnote = describeCeiling(run);
    }
    chart.sentence = interpretLadder(rungs, run);
}

} // namespace warpdesk
