#include "core/base/files.h"

#include "core/base/staged_file.h"
#include "core/base/tr.h"
#include "core/base/write_error.h"

#include <QDir>
#include <QLockFile>

#include <filesystem>

namespace warpdesk {
namespace {

void openToRead(QFile& file)
{
    if (!file.open(QIODevice::ReadOnly))
        throw InputError(Tr::tr("Cannot read %1: %2").arg(file.fileName(), file.errorString()));
}

// A pipe or a device tells no size, and may have no end.
QByteArray readUpTo(QFile& file, qint64 largestBytes)
{
    QByteArray contents;
    const auto isTooLarge = [&] { return std::max<qint64>(file.size(), contents.size()) > largestBytes; };
    contents.reserve(isTooLarge() ? 0 : file.size());
    for (QByteArray more; !isTooLarge() && !(more = file.read(1 << 18)).isEmpty();)
        contents += more;
    if (isTooLarge())
        throw InputError(
            Tr::tr("Cannot read %1: it is larger than %2 MiB.")
                .arg(file.fileName().isEmpty() ? "-" : file.fileName(), QString::number(largestBytes >> 20)));
    return contents;
}

} // namespace

QByteArray readFile(const QString& path)
{
    QFile file(path);
    openToRead(file);
    return readUpTo(file, largestFileBytes);
}

QByteArray readInput(const QString& path, qint64 largestBytes)
{
    QFile file(path);
    if (path != "-")
        openToRead(file);
    else if (!file.open(stdin, QIODevice::ReadOnly))
        throw InputError(Tr::tr("Cannot read standard input: %1").arg(file.errorString()));
    return readUpTo(file, largestBytes);
}

void writeFile(const QString& path, const QByteArray& contents)
{
    StagedFile(path, contents).commit();
}

void copyFile(const QString& from, const QString& path)
{
    QFile original(from);
    openToRead(original);
    const QByteArray contents = original.readAll();
    if (contents.size() != original.size())
        throw InputError(Tr::tr("Cannot read %1: %2").arg(from, original.errorString()));
    StagedFile(path, contents, original.permissions()).commit();
}

void requireReadable(const QString& path)
{
    QFile file(path);
    openToRead(file);
}

void requireWritable(const QString& path)
{
    const StagedFile neverCommitted(path, {});
}

void makeFolder(const QString& path)
{
    if (QDir().mkpath(path))
        return;
    std::error_code cause; // which Qt does not give
    std::filesystem::create_directories(QFile(path).filesystemFileName(), cause);
    if (cause)
        throw InputError(Tr::tr("Cannot create the folder %1: %2").arg(path, QString::fromLocal8Bit(cause.message())));
}

bool tryLockIn(const QString& folder, QLockFile& lock)
{
    makeFolder(folder);
    if (!lock.tryLock() && lock.error() != QLockFile::LockFailedError) {
        const StagedFile forTheCause(lock.fileName(), "?"); // which QLockFile does not give
        throw WriteError(Tr::tr("Cannot write in the folder %1.").arg(folder));
    }
    return lock.isLocked();
}

qsizetype indexOfSuffix(const QString& path, const QStringList& suffixes)
{
    const qsizetype index = suffixes.indexOf(QFileInfo(path).suffix().toLower());
    if (index < 0)
        throw InputError(Tr::tr("The name %1 must end in one of: .%2").arg(path, suffixes.join(", .")));
    return index;
}

} // namespace warpdesk
