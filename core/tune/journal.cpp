#include "core/tune/journal.h"

#include "core/base/files.h"
#include "core/base/locations.h"
#include "core/base/short_hash.h"

#include <QDir>

namespace warpdesk {
namespace {

constexpr json::Format journalFormat{"warpdesk-tuning-journal", 1};
constexpr qsizetype keptJournals = 30;

} // namespace

QList<TuningTrial> parseJournal(const QByteArray& stored, const SearchSpace& space)
{
    const QJsonObject trials = json::openDocument(stored, journalFormat)["trials"].toObject();
    QList<TuningTrial> known;
    for (qint64 setting = 0; setting < space.count(); ++setting) {
        if (const QJsonValue trial = trials[space.describe(setting)]; trial.isObject()) {
            known << json::read<TuningTrial>(trial);
            known.last().setting = setting;
            known.last().wasRetimed = false; // the leaders must be timed beside each other, in this search
        }
    }
    return known;
}

Journal::Journal(const QByteArray& conditions)
    : m_path(cacheFolder() + "/tuning-journals/" + shortHash(conditions, 16) + ".json")
{
}

QList<TuningTrial> Journal::read(const SearchSpace& space) const
{
    try {
        return parseJournal(readFile(m_path), space);
    } catch (const InputError&) {
        return {};
    }
}

void Journal::write(const Tuning& tuning) const
{
    QJsonObject trials;
    for (const TuningTrial& trial : tuning.trials)
        trials[tuning.space.describe(trial.setting)] = json::write(trial);
    const QDir folder = QFileInfo(m_path).dir();
    makeFolder(folder.path());
    writeFile(m_path, json::compact(json::document({{"trials", trials}}, journalFormat)));
    for (const QFileInfo& old : folder.entryInfoList(QDir::Files, QDir::Time).mid(keptJournals))
        QFile::remove(old.filePath());
}

void Journal::remove() const
{
    QFile::remove(m_path);
}

} // namespace warpdesk
