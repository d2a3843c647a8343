#include "core/base/files.h"

#include "core/base/input_error.h"
#include "core/base/tr.h"

#include <QFileInfo>
#include <QSaveFile>

namespace warpdesk {
namespace {

void openToRead(QFile& file)
{
    if (!file.open(QIODevice::ReadOnly))
        throw InputError(Tr::tr("Cannot read %1: %2").arg(file.fileName(), file.errorString()));
}

[[noreturn]] void failToWrite(const QSaveFile& file)
{
    throw InputError(Tr::tr("Cannot write %1: %2").arg(file.fileName(), file.errorString()));
}

void openToWrite(QSaveFile& file)
{
    // Saving renames a new file into place, which would replace a device or a pipe.
    const QFileInfo existing(file.fileName());
    if (existing.exists() && !existing.isFile())
        throw InputError(Tr::tr("Cannot write %1: it is not an ordinary file.").arg(file.fileName()));
    if (!file.open(QIODevice::WriteOnly))
        failToWrite(file);
}

} // namespace

QByteArray readFile(const QString& path)
{
    QFile file(path);
    openToRead(file);
    if (file.size() > largestFileBytes)
        throw InputError(
            Tr::tr("Cannot read %1: it is larger than %2 MiB.").arg(path, QString::number(largestFileBytes >> 20)));
    return file.readAll();
}

void writeFile(const QString& path, const QByteArray& contents)
{
    QSaveFile file(path);
    openToWrite(file);
    if (file.write(contents) != contents.size() || !file.commit())
        failToWrite(file);
}

void copyFile(const QString& from, const QString& path)
{
    QFile original(from);
    openToRead(original);
    QSaveFile file(path);
    openToWrite(file);
    const QByteArray contents = original.readAll();
    file.setPermissions(original.permissions()); // some file systems have none to set
    if (file.write(contents) != original.size() || !file.commit())
        failToWrite(file);
}

void requireReadable(const QString& path)
{
    QFile file(path);
    openToRead(file);
}

void requireWritable(const QString& path)
{
    QSaveFile neverCommitted(path);
    openToWrite(neverCommitted);
}

qsizetype indexOfSuffix(const QString& path, const QStringList& suffixes)
{
    const qsizetype index = suffixes.indexOf(QFileInfo(path).suffix().toLower());
    if (index < 0)
        throw InputError(Tr::tr("The name %1 must end in one of: .%2").arg(path, suffixes.join(", .")));
    return index;
}

} // namespace warpdesk
