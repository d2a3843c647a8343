#include "core/run/ladder.h"

#include "core/base/tr.h"

namespace warpdesk {
namespace {

// At `size`, or else at the largest.
std::optional<Point> bestPoint(const Run& run, const QString& series, std::optional<qint64> size = {})
{
    std::optional<Point> best;
    const auto rank = [](const Point& point) { return std::pair(point.size, -point.timing->median); };
    for (const Point& point : run.points)
        if (point.series == series && point.isPlottable() && point.size == size.value_or(point.size)
            && (!best || rank(point) > rank(*best)))
            best = point;
    return best;
}

double bytesPerSecond(const Point& point)
{
    return static_cast<double>(std::max<qint64>(point.bytesMoved, 1)) / point.timing->median.count();
}

std::optional<double> leastSeconds(const Point& point, const Run& run)
{
    if (run.lesson.stepsAreCopies()) { // each direction has the whole link
        const std::optional<double> link = run.gpu() != nullptr ? run.gpu()->peakLinkBytesPerSecond() : std::nullopt;
        return link && run.lesson.sizeUnit == SizeUnit::Bytes ? std::optional(static_cast<double>(point.size) / *link)
                                                              : std::nullopt;
    }
    if (!run.ceilings)
        return std::nullopt;
    return std::max(static_cast<double>(point.bytesMoved) / run.ceilings->bytesPerSecond,
        static_cast<double>(point.operations) / run.ceilings->operationsPerSecond);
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
    QStringList parts{formatValue(rung.seconds(), Unit::Time)};
    if (rung.point.size != largestSize)
        parts[0] = Tr::tr("%1 at %2").arg(parts[0], describeSize(rung.point.size, run.lesson));
    if (rung.ofPeer && rung.curve.role != Role::Peer)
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
        = [&](const Rung& rung) { return std::tuple(isRival(rung), rung.point.size, bytesPerSecond(rung.point)); };
    const Rung& best = *std::ranges::max_element(rungs, {}, rank);
    const QString where = describeSize(best.point.size, run.lesson);
    const auto peer = std::ranges::find(rungs, best.peer, [](const Rung& rung) { return rung.curve.id; });
    QString sentence = Tr::tr("At %1, the fastest step is “%2”.").arg(where, best.curve.label);
    if (best.ofPeer && peer != rungs.end())
        sentence = Tr::tr("At %1, “%2” has %3 the speed of “%4”.")
                       .arg(where, best.curve.label, formatValue(*best.ofPeer, Unit::Ratio), peer->curve.label);
    if (best.ofCeiling)
        sentence += ' ' + Tr::tr("That is %1 of the ceiling.").arg(formatValue(*best.ofCeiling, Unit::Share, 2));
    return sentence;
}

QString describeCeiling(const Run& run)
{
    if (run.lesson.stepsAreCopies())
        return Tr::tr("The ceiling is the link's %1 each way, on paper; its packets' headers take about a tenth. "
                      "Copying both ways moves twice the bytes, under twice the ceiling.")
            .arg(formatValue(*run.gpu()->peakLinkBytesPerSecond(), Unit::BytesPerSecond));
    return Tr::tr("The ceiling is the least time that this work could take at the %1 and %2 measured in this run.")
        .arg(formatValue(run.ceilings->bytesPerSecond, Unit::BytesPerSecond),
            formatValue(run.ceilings->operationsPerSecond, Unit::FlopsPerSecond));
}

} // namespace

QList<Rung> ladderOf(const Run& run)
{
    if (run.origin == Origin::Emulated)
        return {};
    const QList<Series>& all = run.lesson.series;
    const auto firstPeer = std::ranges::find(all, Role::Peer, &Series::role);
    const QList<Curve> curves = timeCurves(run);
    QList<Rung> rungs;
    for (qsizetype index = 0; index < all.size(); ++index) {
        const Series& series = all[index];
        const std::optional<Point> point = bestPoint(run, series.id);
        if (!point || (!run.lesson.isStep(series) && series.role != Role::Peer))
            continue;
        Rung rung{curves[index], *point, series.peer.isEmpty() && firstPeer != all.end() ? firstPeer->id : series.peer,
            {}, {}};
        if (const std::optional<Point> peer = bestPoint(run, rung.peer, point->size))
            rung.ofPeer = bytesPerSecond(*point) / bytesPerSecond(*peer);
        if (const std::optional<double> least = leastSeconds(*point, run))
            rung.ofCeiling = *least / rung.seconds();
        rungs << rung;
    }
    return rungs;
}

QJsonArray ladderAsJson(const QList<Rung>& rungs)
{
    QJsonArray array;
    for (const Rung& rung : rungs)
        array.append(
            QJsonObject{{"series", rung.curve.id}, {"size", rung.point.size}, {"medianSeconds", rung.seconds()},
                {"peer", rung.peer}, {"ofPeer", json::write(rung.ofPeer)}, {"ofCeiling", json::write(rung.ofCeiling)}});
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
    const auto rate = [](const Rung& rung) { return bytesPerSecond(rung.point); };
    const double fastest = rate(*std::ranges::max_element(rungs, {}, rate));
    chart.y = {hasCeiling ? Tr::tr("Share of the ceiling") : Tr::tr("Share of the fastest"), Unit::Share};
    chart.table = {{Tr::tr("Step"), Tr::tr("Size"), Tr::tr("Time"), Tr::tr("Of the peer"), Tr::tr("Of the ceiling")}};
    for (const Rung& rung : rungs) {
        const double share = rung.ofCeiling.value_or(rate(rung) / fastest);
        Curve curve = rung.curve;
        curve.note = noteBeside(rung, run, largestSizeOf(rungs));
        curve.points = {{static_cast<double>(rung.point.size), share, share, share}};
        chart.curves << curve;
        chart.table.append(
            {rung.curve.label, describeSize(rung.point.size, run.lesson), formatValue(rung.seconds(), Unit::Time, 4),
                ladderCell(rung.ofPeer, Unit::Ratio, 4), ladderCell(rung.ofCeiling, Unit::Share, 3)});
    }
    if (hasCeiling) {
        chart.level = {1, Tr::tr("Ceiling")};
        chart.footnote = describeCeiling(run);
    }
    chart.sentence = interpretLadder(rungs, run);
}

} // namespace warpdesk
