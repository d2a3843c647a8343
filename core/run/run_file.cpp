#include "core/run/run_file.h"

#include "core/base/files.h"

#include <QFile>
#include <QRegularExpression>

namespace warpdesk {
namespace {

constexpr json::Format runFormat{"warpdesk-run", 1};

QString recordedPath(const QString& lessonId, Recording kind)
{
    return ":/recorded/" + lessonId + (kind == Recording::BlockSizes ? "-blocks.json" : ".json");
}

QString csvCell(QString text)
{
    static const QRegularExpression formula(R"(\A\s*[=+\-@])");
    static const QRegularExpression special(R"([",;\r\n\t])");
    if (formula.match(text).hasMatch())
        text.prepend('\'');
    return text.contains(special) ? '"' + text.replace('"', "\"\"") + '"' : text;
}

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

} // namespace

QJsonObject runDocument(const Run& run)
{
    return json::document(json::write(run).toObject(), runFormat);
}

Run parseRun(const QByteArray& text)
{
    return json::read<Run>(json::openDocument(text, runFormat));
}

QByteArray runAsCsv(const Run& run)
{
    QString csv = "lesson,series,size,block_size,verdict,bytes_moved,clock,samples,median_s,lower_quartile_s,"
                  "upper_quartile_s,upload_s,compute_s,download_s,origin,build,gpu,cpu\r\n";
    const QStringList provenance{nameOf(run.program.deviceDebug ? BuildType::Debug : run.profile.type),
        run.gpu() != nullptr ? run.gpu()->name : QString(), run.machine.cpu.name};
    for (const Point& point : run.points) {
        QStringList cells{run.lesson.id, point.series, QString::number(point.size), QString::number(point.blockSize),
            nameOf(point.verdict), QString::number(point.bytesMoved)};
        const bool isRealCpuTime = run.origin == Origin::Emulated && !point.emulated;
        cells << timingCells(point.timing) << nameOf(isRealCpuTime ? Origin::Measured : run.origin) << provenance;
        std::ranges::transform(cells, cells.begin(), csvCell);
        csv += cells.join(',') + "\r\n";
    }
    return csv.toUtf8();
}

bool hasRecordedRun(const QString& lessonId, Recording kind)
{
    return QFile::exists(recordedPath(lessonId, kind));
}

Run recordedRun(const QString& lessonId, Recording kind)
{
    Run run = parseRun(readFile(recordedPath(lessonId, kind)));
    run.origin = Origin::Recorded;
    return run;
}

} // namespace warpdesk
