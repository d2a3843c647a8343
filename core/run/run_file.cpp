#include "core/run/run_file.h"

#include "core/base/files.h"
#include "core/run/plausibility.h"
#include "core/run/verdict.h"

#include <QFile>

namespace warpdesk {

QJsonObject runDocument(const Run& run)
{
    return json::document(json::write(run).toObject(), runFormat);
}

Run parseRun(const QByteArray& text)
{
    auto run = json::read<Run>(json::openDocument(text, runFormat));
    requirePlausible(run);
    return withFaultsMarked(run);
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

template QJsonValue json::write(const Run&);
template Run json::read<Run>(const QJsonValue&);

} // namespace warpdesk
