#include "core/retrofit/transaction.h"

#include "core/base/files.h"
#include "core/base/tr.h"

#include <QCryptographicHash>
#include <QDir>
#include <QLockFile>

#include <filesystem>

// No file system swaps several files at once. So the intent is recorded, every new file is written beside its place,
// and only then are they renamed, which takes no room. While the record exists, all of it can be taken back.
namespace warpdesk {
namespace {

constexpr json::Format pendingFormat{"warpdesk-pending", 1};
constexpr const char* pendingName = "/.warpdesk-pending.json";
constexpr const char* stagedSuffix = ".warpdesk-new";

// It lies elsewhere, so that a kill leaves none in the project.
class FolderLock {
public:
    explicit FolderLock(const QString& folder)
        : m_lock(QDir::temp().filePath("warpdesk-"
            + QCryptographicHash::hash(folder.toUtf8(), QCryptographicHash::Sha256).toHex().left(16) + ".lock"))
    {
        if (!m_lock.tryLock(std::chrono::seconds(5)) && m_lock.error() == QLockFile::LockFailedError)
            throw InputError(Tr::tr("Another Warpdesk is changing %1. Try again when it has finished.").arg(folder));
    }

private:
    QLockFile m_lock;
};

// A link stays a link.
QString placeOf(const QString& folder, const FileChange& change)
{
    const QFileInfo file(folder + '/' + change.path);
    return file.exists() ? file.canonicalFilePath() : file.filePath();
}

void requireAsPlanned(const QString& place, const FileChange& change)
{
    if (contentsOf(place) != change.before)
        throw InputError(Tr::tr("%1 has changed since the plan was made.").arg(place));
    // The bits count too, since root may write anything.
    const QFileInfo file(place);
    if (change.before && !(file.isWritable() && file.permissions().testAnyFlags(QFile::WriteOwner | QFile::WriteGroup)))
        throw InputError(Tr::tr("Cannot write %1: it is read-only.").arg(place));
}

void stage(const QString& place, const FileChange& change)
{
    makeFolder(QFileInfo(place).path());
    writeFile(place + stagedSuffix, change.after->bytes);
    if (change.before)
        QFile::setPermissions(place + stagedSuffix, QFile::permissions(place));
}

void swapIn(const QString& place, const FileChange& change)
{
    std::error_code error;
    if (change.after)
        std::filesystem::rename(
            QFile(place + stagedSuffix).filesystemFileName(), QFile(place).filesystemFileName(), error);
    else
        std::filesystem::remove(QFile(place).filesystemFileName(), error);
    if (error)
        throw InputError(Tr::tr("Cannot write %1: %2").arg(place, QString::fromLocal8Bit(error.message())));
}

void finish(const QString& folder, const Transaction& transaction)
{
    for (const QString& made : transaction.newFolders)
        QDir(folder).rmdir(made);
    QFile::remove(folder + pendingName);
}

void rollBack(const QString& folder, const Transaction& transaction)
{
    for (const FileChange& change : transaction.changes)
        QFile::remove(placeOf(folder, change) + stagedSuffix);
    for (const FileChange& change : transaction.changes) {
        const QString place = placeOf(folder, change);
        if (contentsOf(place) != change.after) // it was not reached, or the user has edited it since
            continue;
        if (change.before)
            stage(place, change.reversed());
        swapIn(place, change.reversed());
    }
    finish(folder, transaction);
}

} // namespace

void requireContained(const Transaction& transaction)
{
    QStringList paths = transaction.newFolders;
    for (const FileChange& change : transaction.changes)
        paths << change.path;
    for (QString path : std::as_const(paths))
        if (QDir::isAbsolutePath(path) || path.replace('\\', '/').split('/').contains(".."))
            throw InputError(Tr::tr("“%1” is not the name of a file in the project's own folder.").arg(path));
}

void commit(const QString& folder, const Transaction& transaction)
{
    const FolderLock lock(folder);
    for (const FileChange& change : transaction.changes)
        requireAsPlanned(placeOf(folder, change), change);
    const QByteArray record = json::indented(json::document(json::write(transaction).toObject(), pendingFormat));
    if (record.size() > largestFileBytes)
        throw InputError(
            Tr::tr("The change is too large to be undone: its record would pass %1 MiB.").arg(largestFileBytes >> 20));
    try {
        writeFile(folder + pendingName, record);
        for (const FileChange& change : transaction.changes)
            if (change.after)
                stage(placeOf(folder, change), change);
        for (const FileChange& change : transaction.changes)
            swapIn(placeOf(folder, change), change);
    } catch (const InputError& error) {
        rollBack(folder, transaction);
        throw InputError(
            Tr::tr("Nothing was changed. %1").arg(error.message().remove(stagedSuffix).remove(pendingName)));
    }
    finish(folder, transaction);
}

std::optional<Action> recoverInterrupted(const QString& folder)
{
    for (const QString& above : upwardFrom(folder)) {
        if (!QFile::exists(above + pendingName))
            continue;
        const FolderLock lock(above);
        const std::optional<Contents> record = contentsOf(above + pendingName);
        if (!record) // it was under way, and has finished
            continue;
        Transaction transaction;
        try {
            transaction = json::read<Transaction>(json::openDocument(record->bytes, pendingFormat));
            requireContained(transaction);
        } catch (const InputError& error) {
            throw InputError(Tr::tr("%1 records a change that was cut short, but it cannot be read. %2 Check the "
                                    "project's files, then delete it.")
                                 .arg(above + pendingName, error.message()));
        }
        rollBack(above, transaction);
        return transaction.action;
    }
    return std::nullopt;
}

QStringList upwardFrom(QString folder)
{
    QStringList folders;
    for (; !folders.contains(folder); folder = QFileInfo(folder).path())
        folders << folder;
    return folders;
}

} // namespace warpdesk
