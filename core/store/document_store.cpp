#include "core/store/document_store.h"

#include "core/base/files.h"
#include "core/base/locations.h"
#include "core/base/tr.h"

#include <QUuid>

namespace warpdesk {
namespace {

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

DocumentStore::DocumentStore(const QString& name, json::Format format)
    : m_folder(dataFolder() + '/' + name)
    , m_format(format)
{
}

// Hidden, so that comparing the whole folder passes it by.
QString DocumentStore::trashFolder() const
{
    return m_folder + "/.trash";
}

QString DocumentStore::inTrash(const QString& path) const
{
    return trashFolder() + '/' + QFileInfo(path).fileName();
}

QStringList DocumentStore::paths() const
{
    QStringList found;
    for (const QString& name : QDir(m_folder).entryList({"*.json"}, QDir::Files, QDir::Name))
        found << m_folder + '/' + name;
    return found;
}

QString DocumentStore::keep(const QJsonObject& body) const
{
    makeFolder(m_folder);
    const QString path = QString("%1/%2-%3.json")
                             .arg(m_folder, QDateTime::currentDateTimeUtc().toString("yyyyMMdd-HHmmss-zzz"),
                                 QUuid::createUuid().toString(QUuid::Id128).left(8));
    writeFile(path, json::compact(json::document(body, m_format)));
    return path;
}

void DocumentStore::setField(const QString& path, const QString& field, const QJsonValue& value) const
{
    QJsonObject document = json::openDocument(readFile(path), m_format);
    document[field] = value;
    writeFile(path, json::compact(document));
}

void DocumentStore::moveToTrash(const QString& path) const
{
    makeFolder(trashFolder());
    if (QFile file(path); file.open(QIODevice::ReadWrite | QIODevice::ExistingOnly)) // its time in the trash starts now
        file.setFileTime(QDateTime::currentDateTime(), QFile::FileModificationTime);
    move(path, inTrash(path));
}

void DocumentStore::restoreFromTrash(const QString& path) const
{
    move(inTrash(path), path);
}

void DocumentStore::cleanUp() const
{
    removeOlder(trashFolder(), "*.json", trashLifetime);
    removeOlder(m_folder, "[0-9]*.json.??????", std::chrono::days(1));
}

} // namespace warpdesk
