#include "core/run/run_file.h"

#include "core/base/files.h"
#include "core/base/tr.h"

#include <QFile>

namespace warpdesk {
namespace {

constexpr json::Format runFormat{"warpdesk-run", 1};

// A file may come from anyone, and the plots have log axes.
void requireSensible(const Run& run)
{
    const auto isBelowOne = [](qint64 count) { return count < 1; };
    if (run.sweep.sizes.isEmpty() || std::ranges::any_of(run.sweep.sizes + run.sweep.blockSizes, isBelowOne))
        throw InputError(Tr::tr("sweep: It must have sizes, and none below 1."));
    for (const Point& point : run.points) {
        if (point.size < 1 || (run.sweep.variesBlockSize() && point.blockSize < 1))
            throw InputError(Tr::tr("points: A size is below 1."));
        const Timing timing = point.timing.value_or(Timing());
        for (const Seconds time : {timing.median, timing.lowerQuartile, timing.upperQuartile})
            if (time.count() != 0 && !(time.count() >= 1e-15 && time.count() <= 1e9))
                throw InputError(Tr::tr("points: %1 is not a possible time in seconds.").arg(time.count()));
    }
}

} // namespace

QJsonObject runDocument(const Run& run)
{
    return json::document(json::write(run).toObject(), runFormat);
}

Run parseRun(const QByteArray& text)
{
    auto run = json::read<Run>(json::openDocument(text, runFormat));
    requireSensible(run);
    return run;
}

QByteArray withRunName(const QByteArray& text, const QString& name)
{
    QJsonObject document = json::openDocument(text, runFormat);
    document["name"] = name;
    return json::compact(document);
}

QString recordedPath(const QString& lessonId, Recording kind)
{
    return ":/recorded/" + lessonId + (kind == Recording::BlockSizes ? "-blocks.json" : ".json");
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
