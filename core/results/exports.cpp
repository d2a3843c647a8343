#include "core/results/exports.h"

#include "core/base/csv.h"
#include "core/run/anonymous_run.h"
#include "core/run/run_file.h"

namespace warpdesk {
namespace {

QString number(Seconds time)
{
    return QString::number(time.count(), 'g', 9);
}

QStringList timingCells(const std::optional<Timing>& timing)
{
    QStringList cells;
    if (timing)
        cells << nameOf(timing->clock) << QString::number(timing->samples.size()) << number(timing->median)
              << number(timing->lowerQuartile) << number(timing->upperQuartile);
    if (timing && timing->phases)
        cells << number(timing->phases->upload) << number(timing->phases->compute) << number(timing->phases->download);
    cells.resize(8);
    return cells;
}

QString estimateCells(const Point& point, const Run& run)
{
    QStringList cells;
    if (run.estimatedFor && point.hasEstimate()) {
        const PointEstimate& estimate = *point.estimated;
        cells << number(estimate.time) << number(estimate.low) << number(estimate.high)
              << (estimate.limiter ? nameOf(*estimate.limiter) : QString());
    }
    cells.resize(4);
    const QString card = run.estimatedFor && point.wasModelled() ? run.estimatedFor->name : QString();
    return csvCells(QStringList{card} + cells + QStringList{point.notEstimated});
}

QStringList commitCells(const std::optional<Commit>& commit)
{
    if (!commit)
        return QStringList(3);
    return {commit->id, commit->time.toString(Qt::ISODate), commit->hasEdits ? "true" : "false"};
}

QString nameForOthers(const RunEntry& entry)
{
    return anonymiserFor(entry.run).inOwnWords(entry.exportedName());
}

QJsonObject identityAsJson(const RunEntry& entry)
{
    const bool hasFile = entry.source != RunEntry::Provenance::Recorded;
    return {{"name", nameForOthers(entry)},
        {"file", hasFile ? QJsonValue(anonymiserFor(entry.run).inOwnWords(entry.path)) : QJsonValue()},
        {"commit", json::write(entry.run.commit)}};
}

QJsonObject withRuling(QJsonObject object, Ruling ruling)
{
    object["passed"] = passes(ruling);
    object["ruling"] = nameOf(ruling);
    return object;
}

QJsonObject seriesRulingAsJson(const SeriesRuling& one)
{
    const auto ifCompared = [&](const QJsonValue& value) { return one.wasCompared() ? value : QJsonValue(); };
    return withRuling({{"series", one.series}, {"basis", nameOf(one.basis)}, {"at", ifCompared(one.x)},
                          {"baseline", ifCompared(one.baseline)}, {"value", ifCompared(one.value)},
                          {"growth", ifCompared(one.growth())}},
        one.ruling);
}

// The CPU series of an emulated Run are real.
Origin originOf(const Point& point, const Run& run)
{
    return run.origin == Origin::Emulated && !point.emulated ? Origin::Measured : run.origin;
}

QString chipOf(const Point& point, const Run& run)
{
    const Series* series = findSeries(run, point.series);
    const bool isOnCpu = run.gpu() == nullptr || (series != nullptr && isCpu(series->role));
    return isOnCpu ? run.machine.cpu.name : run.gpu()->name;
}

QJsonObject googleBenchmarkOf(const Point& point, const RunEntry& entry, const QString& prefix)
{
    const Run& run = entry.run;
    QString name = QString("%1%2/%3/%4").arg(prefix, run.lesson.id, point.series, QString::number(point.size));
    if (run.sweep.variesBlockSize())
        name += "/block:" + QString::number(point.blockSize);
    // Its tools pair results by name, and must not take an emulated time for a GPU's.
    if (point.emulated)
        name += "/emulated";
    const double seconds = point.isPlottable() ? point.timing->median.count() : 0;
    QJsonObject result{{"name", name}, {"run_name", name}, {"run_type", "iteration"}, {"repetitions", 1},
        {"repetition_index", 0}, {"threads", 1}, {"iterations", point.timing ? point.timing->samples.size() : 0},
        {"real_time", 1e9 * seconds}, {"cpu_time", 1e9 * seconds}, {"time_unit", "ns"},
        {"label", nameOf(originOf(point, run)) + ' ' + nameOf(run.buildType()) + ' ' + chipOf(point, run)}};
    if (point.verdict == Verdict::Wrong) {
        result["error_occurred"] = true;
        result["error_message"] = "wrong result";
    } else if (point.bytesMoved > 0) {
        result["bytes_per_second"] = static_cast<double>(point.bytesMoved) / seconds;
    }
    return result;
}

QJsonObject placingAsJson(const Placing& placing)
{
    const auto part
        = [&](double CurvePoint::*member) { return placing.time ? QJsonValue(*placing.time.*member) : QJsonValue(); };
    return {{"series", placing.series}, {"verdict", nameOf(placing.standing)}, {"at", part(&CurvePoint::x)},
        {"medianSeconds", part(&CurvePoint::value)}, {"speed", json::write(placing.speed)}};
}

} // namespace

QByteArray runAsJson(const Run& run)
{
    return json::indented(runDocument(anonymised(run)));
}

QByteArray runsAsCsv(const QList<RunEntry>& entries)
{
    QString csv = "lesson,series,size,block_size,verdict,bytes_moved,clock,samples,median_s,lower_quartile_s,"
                  "upper_quartile_s,upload_s,compute_s,download_s,origin,build,gpu,cpu,started,run,commit,"
                  "commit_time,has_edits";
    const bool hasEstimates
        = std::ranges::any_of(entries, [](const RunEntry& entry) { return entry.run.estimatedFor.has_value(); });
    if (hasEstimates)
        csv += ",estimated_for,estimated_s,estimated_low_s,estimated_high_s,estimated_limiter,not_estimated";
    csv += "\r\n";
    for (const RunEntry& entry : entries) {
        const Run& run = entry.run;
        const QString provenance
            = csvCells({nameOf(run.buildType()), run.gpu() != nullptr ? run.gpu()->name : QString(),
                  run.machine.cpu.name, run.started.toString(Qt::ISODate), nameForOthers(entry)})
            + ',' + csvCells(commitCells(run.commit));
        for (const Point& point : run.points) {
            const QStringList numbers{QString::number(point.size), QString::number(point.blockSize),
                nameOf(point.verdict), QString::number(point.bytesMoved)};
            csv += csvCells({run.lesson.id, point.series}) + ',' + (numbers + timingCells(point.timing)).join(',') + ','
                + nameOf(originOf(point, run)) + ',' + provenance
                + (hasEstimates ? ',' + estimateCells(point, run) : QString()) + "\r\n";
        }
    }
    return csvFile(csv);
}

QByteArray runsAsGoogleBenchmark(const QList<RunEntry>& entries)
{
    QJsonArray results;
    int families = 0;
    for (const RunEntry& entry : entries) {
        const QString prefix = entries.size() > 1 ? nameForOthers(entry) + '/' : QString();
        for (const Series& series : entry.run.lesson.series) {
            int instances = 0;
            for (const Point& point : entry.run.points) {
                if (point.series != series.id || (!point.isPlottable() && point.verdict == Verdict::Correct))
                    continue;
                QJsonObject result = googleBenchmarkOf(point, entry, prefix);
                result["family_index"] = families;
                result["per_family_instance_index"] = instances++;
                results.append(result);
            }
            families += instances > 0 ? 1 : 0;
        }
    }
    const Run first = entries.value(0).run;
    const QJsonObject context{{"date", first.started.toString(Qt::ISODate)},
        {"host_name", anonymiserFor(first)(first.host)}, {"executable", "warpdesk"},
        {"num_cpus", first.machine.cpu.threads}, {"mhz_per_cpu", 0}, {"caches", QJsonArray()},
        {"load_avg", QJsonArray()}, {"library_build_type", "release"}, {"json_schema_version", 1}};
    return json::indented({{"context", context}, {"benchmarks", results}});
}

QJsonObject comparisonAsJson(const RunComparison& comparison)
{
    QList<RunComparison> bySeries;
    for (const Series& series : seriesIn(comparison.entries))
        bySeries << compareGroup(comparison.entries, series.id, comparison.baselinePath());
    QJsonArray runs;
    for (qsizetype index = 0; index < comparison.entries.size(); ++index) {
        const RunEntry& entry = comparison.entries[index];
        QJsonArray changes;
        for (const Change& change : comparison.placings[index].changes)
            changes.append(
                QJsonObject{{"at", change.x}, {"speed", change.speed}, {"verdict", nameOf(change.standing)}});
        QJsonArray everySeries;
        for (const RunComparison& one : std::as_const(bySeries))
            if (one.placings[index].series == one.series && one.placings[index].time)
                everySeries.append(placingAsJson(one.placings[index]));
        QJsonObject run = placingAsJson(comparison.placings[index]);
        const QJsonObject identity = identityAsJson(entry);
        for (const QString& key : identity.keys())
            run[key] = identity[key];
        run["lesson"] = entry.run.lesson.id;
        run["origin"] = nameOf(entry.run.origin);
        run["build"] = nameOf(entry.run.buildType());
        run["outcome"] = nameOf(entry.run.outcome);
        run["gpu"] = entry.run.gpu() != nullptr ? QJsonValue(entry.run.gpu()->name) : QJsonValue();
        run["changes"] = changes;
        run["everySeries"] = everySeries;
        runs.append(run);
    }
    return {{"series", comparison.series}, {"baseline", json::write(comparison.baseline)}, {"runs", runs}};
}

QJsonObject guardAsJson(const Guard& guard)
{
    QJsonArray runs;
    for (const RunRuling& one : guard.runs) {
        QJsonArray series;
        for (const SeriesRuling& each : one.series)
            series.append(seriesRulingAsJson(each));
        QJsonObject run = withRuling(identityAsJson(one.entry), one.ruling);
        run["series"] = series;
        runs.append(run);
    }
    return {{"passed", guard.passes()}, {"allowedGrowth", guard.share},
        {"baseline", guard.baseline ? QJsonValue(identityAsJson(*guard.baseline)) : QJsonValue()}, {"runs", runs}};
}

QJsonObject historyAsJson(const History& history)
{
    QJsonArray runs;
    for (qsizetype index = 0; index < history.entries.size(); ++index) {
        QJsonObject values;
        for (const Curve& curve : history.curves)
            if (const std::optional<CurvePoint> point = curve.at(History::xOf(index)))
                values[curve.id] = point->value;
        QJsonObject run = identityAsJson(history.entries[index]);
        run["values"] = values;
        runs.append(run);
    }
    return {{"basis", nameOf(history.basis)},
        {"at", history.curves.isEmpty() ? QJsonValue() : QJsonValue(history.position)}, {"leftOut", history.leftOut},
        {"runs", runs}};
}

} // namespace warpdesk
