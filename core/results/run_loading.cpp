#include "core/results/run_loading.h"

#include "core/base/files.h"
#include "core/base/locations.h"
#include "core/base/natural_order.h"
#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/results/run_store.h"
#include "core/run/lesson_text.h"
#include "core/run/speed_test.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace warpdesk {
namespace {

constexpr qsizetype mostEntriesSearched = 500'000;

struct LoadAttempt {
    QString path;
    std::optional<Run> run = {};
    QString failure = {};
};

LoadAttempt tryToLoad(const QString& path)
{
    if (QThread::currentThread()->isInterruptionRequested())
        return {path};
    if (const QFileInfo file(path); file.exists() && !file.isFile()) // a pipe might never end
        return {path, {}, Tr::tr("It is not an ordinary file.")};
    try {
        return {path, parseRun(readFile(path))};
    } catch (const InputError& error) {
        return {path, {}, error.message()};
    }
}

QStringList filesBelow(const QString& folder, QList<SkippedFile>& skipped)
{
    QStringList files;
    qsizetype searched = 0;
    for (QDirIterator entries(folder, QDir::AllEntries | QDir::NoDotAndDotDot, QDirIterator::Subdirectories);
         entries.hasNext();) {
        const QFileInfo entry = entries.nextFileInfo();
        if (entry.isDir() && !entry.isReadable())
            skipped.append({entry.filePath(), Tr::tr("This folder cannot be read.")});
        else if (!entry.isDir() && entry.suffix().toLower() == "json")
            files << entry.filePath();
        if (++searched > mostEntriesSearched || files.size() > mostRunFiles)
            throw InputError(Tr::tr("%1 holds more than %2 .json files, or %3 files in all. Choose a smaller folder.")
                                 .arg(folder, QString::number(mostRunFiles), QString::number(mostEntriesSearched)));
    }
    if (files.isEmpty())
        skipped.append({folder, Tr::tr("This folder has no .json file.")});
    std::ranges::sort(files, naturalOrder());
    return files;
}

// What is left of each path without the folders that all of them share. A class often hands in NAME/run.json.
QStringList shortNames(const QList<RunEntry>& entries)
{
    QList<QStringList> paths;
    for (const RunEntry& entry : entries)
        paths << QFileInfo(entry.path).absoluteFilePath().split('/');
    const auto allShare = [&](auto part) {
        return paths.size() > 1 && std::ranges::all_of(paths, [&](const QStringList& path) {
            return path.size() > 1 && part(path) == part(paths[0]);
        });
    };
    while (allShare([](const QStringList& path) { return path.first(); }))
        std::ranges::for_each(paths, [](QStringList& path) { path.removeFirst(); });
    const bool foldersTell = allShare([](const QStringList& path) { return path.last(); });
    QStringList names;
    for (const QStringList& path : std::as_const(paths)) {
        const QString name
            = paths.size() == 1 ? path.last() : path.mid(0, path.size() - (foldersTell ? 1 : 0)).join('/');
        names << (name.endsWith(".json", Qt::CaseInsensitive) ? name.chopped(5) : name);
    }
    return names;
}

void nameAfterFiles(QList<RunEntry>& entries)
{
    const QStringList fileNames = shortNames(entries);
    QMultiHash<QString, qsizetype> namesakes;
    for (qsizetype index = 0; index < entries.size(); ++index)
        namesakes.insert(entries[index].run.name, index);
    for (qsizetype index = 0; index < entries.size(); ++index) {
        RunEntry& entry = entries[index];
        entry.source = RunEntry::Provenance::Opened;
        entry.isNamedAfterFile
            = entry.run.name.isEmpty() && QFileInfo(entry.path).absolutePath() != keptRuns().folder();
        if (entry.isNamedAfterFile)
            entry.name = fileNames[index];
        else if (!entry.run.name.isEmpty() && namesakes.count(entry.run.name) > 1)
            entry.name = QString("%1 (%2)").arg(entry.run.name, fileNames[index]);
    }
}

} // namespace

LoadedRuns openRuns(const QStringList& paths)
{
    QList<SkippedFile> skipped;
    QStringList files;
    for (const QString& path : paths)
        files << (QFileInfo(path).isDir() ? filesBelow(path, skipped) : QStringList{path});
    QSet<QString> seen;
    files.removeIf([&seen](const QString& file) {
        const qsizetype known = seen.size();
        return (seen << QFileInfo(file).absoluteFilePath()).size() == known;
    });
    if (files.size() > mostRunFiles)
        throw InputError(Tr::tr("At most %1 Runs can be opened at once.").arg(mostRunFiles));
    LoadedRuns loaded = loadKeptRuns(files); // which nameAfterFiles marks as opened
    loaded.skipped = skipped + loaded.skipped;
    nameAfterFiles(loaded.entries);
    return loaded;
}

LoadedRuns loadKeptRuns(const QStringList& paths)
{
    static const QRegularExpression control(R"(\p{Cc})");
    LoadedRuns loaded;
    for (LoadAttempt& attempt : mapInParallel(paths, QThread::idealThreadCount(), tryToLoad)) {
        if (!attempt.run) {
            loaded.skipped.append({attempt.path, attempt.failure});
            continue;
        }
        attempt.run->name = attempt.run->name.replace(control, " ").left(longestRunName);
        loaded.entries << entryFor(*attempt.run, attempt.path);
        loaded.entries.last().source = RunEntry::Provenance::Kept;
    }
    return loaded;
}

QList<RunEntry> recordedEntries()
{
    QList<RunEntry> entries;
    for (const Recording kind : {Recording::Sizes, Recording::BlockSizes})
        for (const QString& id : lessonIds() + QStringList{speedTestId})
            if (hasRecordedRun(id, kind))
                entries << entryFor(recordedRun(id, kind), recordedPath(id, kind));
    return entries;
}

} // namespace warpdesk
