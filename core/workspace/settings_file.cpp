#include "core/workspace/settings_file.h"

#include "core/base/files.h"
#include "core/base/locations.h"

#include <QDateTime>
#include <QLockFile>
#include <QRegularExpression>
#include <QSettings>
#include <QUrl>

namespace warpdesk::settings {
namespace {

QString escaped(QString text)
{
    static const QRegularExpression plain(R"(\A[\w./+-]*\z)");
    if (plain.match(text).hasMatch())
        return text;
    if (text.startsWith('@')) // which would name a type
        text.prepend('@');
    return '"' + text.replace('\\', R"(\\)").replace('"', R"(\")").replace('\n', R"(\n)").replace('\r', R"(\r)") + '"';
}

QByteArray lineOf(const QString& key, const QVariant& value)
{
    QStringList items = value.toStringList();
    if (value.typeId() != QMetaType::QStringList)
        items = QStringList{value.toString()};
    std::ranges::transform(items, items.begin(), escaped);
    return QUrl::toPercentEncoding(key) + '=' + items.join(", ").toUtf8() + '\n';
}

// QSettings reads a file again only if its size or its time has changed, and the disk's clock is coarse.
void markAsChanged(const QString& path, const QDateTime& before)
{
    if (QFile file(path); QFileInfo(path).lastModified() == before && file.open(QIODevice::ReadWrite))
        file.setFileTime(before.addMSecs(1), QFile::FileModificationTime);
}

} // namespace

void changeFile(const QVariantMap& changes)
{
    const QString path = settingsFile();
    makeFolder(QFileInfo(path).path());
    QLockFile lock(path + ".lock"); // so that two windows do not undo each other's changes
    lock.tryLock(std::chrono::seconds(1)); // without it, the file is still whole

    const QDateTime before = QFileInfo(path).lastModified();
    const QSettings stored(path, QSettings::IniFormat);
    if (QFileInfo(path).isFile())
        requireReadable(path);
    QVariantMap values;
    for (const QString& key : stored.allKeys())
        values[key] = stored.value(key);
    values.insert(changes);

    QByteArray text = "[General]\n";
    for (const auto& [key, value] : values.asKeyValueRange())
        if (value.isValid())
            text += lineOf(key, value);
    writeFile(path, text);
    markAsChanged(path, before);
}

} // namespace warpdesk::settings
