#include "core/results/run_store.h"

#include "core/base/files.h"
#include "core/base/locations.h"
#include "core/base/tr.h"
#include "core/run/run_file.h"

#include <QUuid>

namespace warpdesk {
namespace {

// Hidden, so that comparing the whole folder passes it by.
QString trashFolder()
{
    return keptRunsFolder() + "/.trash";
}

QString inTrash(const QString& path)
{
    return trashFolder() + '/' + QFileInfo(path).fileName();
}

void move(const QString& from, const QString& to)
{
    QFile file(from);
    if (!file.rename(to) && !(QFile::exists(to) && !QFile::exists(from))) // another Warpdesk may have done it
        throw InputError(Tr::tr("Cannot move %1: %2").arg(from, file.errorString()));
}

void removeOlder(const QString& folder, const QString& pattern, std::chrono::days age)
{
    for (const QFileInfo& file : QDir(folder).entryInfoList({pattern}, QDir::Files))
        if (file.lastModified().addDays(age.count()) < QDateTime::currentDateTime())
            QFile::remove(file.filePath());
}

} // namespace

QString keepRun(const Run& run)
{
    makeFolder(keptRunsFolder());
    const QString path = QString("%1/%2-%3.json")
                             .arg(keptRunsFolder(), QDateTime::currentDateTimeUtc().toString("yyyyMMdd-HHmmss-zzz"),
                                 QUuid::createUuid().toString(QUuid::Id128).left(8));
    writeFile(path, json::compact(runDocument(run)));
    return path;
}

void renameKeptRun(const QString& path, const QString& name)
{
    writeFile(path, withRunName(readFile(path), checkedRunName(name)));
}

void trashKeptRun(const QString& path)
{
    makeFolder(trashFolder());
    if (QFile file(path); file.open(QIODevice::ReadWrite | QIODevice::ExistingOnly)) // its 30 days start now
        file.setFileTime(QDateTime::currentDateTime(), QFile::FileModificationTime);
    move(path, inTrash(path));
}

void restoreKeptRun(const QString& path)
{
    move(inTrash(path), path);
}

void sweepKeptRuns()
{
    removeOlder(trashFolder(), "*.json", trashPatience);
    removeOlder(keptRunsFolder(), "[0-9]*.json.??????", std::chrono::days(1));
}

QStringList keptRunPaths()
{
    QStringList paths;
    for (const QString& name : QDir(keptRunsFolder()).entryList({"*.json"}, QDir::Files, QDir::Name))
        paths << keptRunsFolder() + '/' + name;
    return paths;
}

} // namespace warpdesk
