#include "core/retrofit/transaction.h"

#include "core/base/files.h"
#include "core/base/platform.h"
#include "core/base/short_hash.h"
#include "core/base/tr.h"
#include "core/base/write_error.h"

#include <QDir>
#include <QLockFile>

#include <filesystem>
#include <memory>

// No file system swaps several files at once. So the intent is recorded, every new file is written beside its place,
// and only then are they renamed, which takes no room. While the record exists, all of it can be taken back.
namespace warpdesk {
namespace {

constexpr json::Format pendingFormat{"warpdesk-pending", 1};
constexpr const char* pendingName = "/.warpdesk-pending.json";

// The lock lies elsewhere, so that a kill leaves none in the project.
[[nodiscard]] std::unique_ptr<QLockFile> lockFolder(const QString& folder)
{
    auto lock
        = std::make_unique<QLockFile>(QDir::temp().filePath("warpdesk-" + shortHash(folder.toUtf8(), 16) + ".lock"));
    if (!lock->tryLock(std::chrono::seconds(5)) && lock->error() == QLockFile::LockFailedError)
        throw InputError(Tr::tr("Another Warpdesk is changing %1. Try again when it has finished.").arg(folder));
    return lock;
}

// One file of a transaction.
class FileReplacement {
public:
    FileReplacement(const QString& folder, FileChange change)
        : m_change(std::move(change))
        , m_place(folder + '/' + m_change.path)
    {
        const QFileInfo named(m_place);
        if (named.exists()) // a link stays a link
            m_place = named.canonicalFilePath();
        // Hidden, and in no new folder, so that what a kill leaves behind is no part of any build.
        const QFileInfo place(m_place);
        m_staged = m_change.before ? place.path() + "/." + place.fileName() + ".warpdesk-new"
                                   : folder + "/." + QString(m_change.path).replace('/', '-') + ".warpdesk-new";
    }

    [[nodiscard]] bool isAsPlanned() const { return contentsOf(m_place) == m_change.before; }

    void requirePossible() const
    {
        if (!isAsPlanned())
            throw InputError(Tr::tr("%1 has changed since the plan was made.").arg(m_place));
        // The bits count too, since root may write anything.
        const QFileInfo file(m_place);
        if (m_change.before
            && !(file.isWritable() && file.permissions().testAnyFlags(QFile::WriteOwner | QFile::WriteGroup)))
            throw InputError(Tr::tr("Cannot write %1: it is read-only.").arg(m_place));
    }

    void stage() const
    {
        try {
            if (m_change.after)
                writeFile(m_staged, m_change.after->bytes);
        } catch (const InputError& error) {
            throw InputError(error.message().replace(m_staged, m_place));
        }
        platform::giveOwnerOf(m_change.before ? m_place : QFileInfo(m_staged).path(), m_staged);
        if (m_change.before && m_change.after)
            QFile::setPermissions(m_staged, QFile::permissions(m_place));
    }

    void unstage() const { QFile::remove(m_staged); }

    void perform() const
    {
        makeFolder(QFileInfo(m_place).path());
        std::error_code error;
        if (m_change.after)
            std::filesystem::rename(QFile(m_staged).filesystemFileName(), QFile(m_place).filesystemFileName(), error);
        else
            std::filesystem::remove(QFile(m_place).filesystemFileName(), error);
        if (error)
            throw InputError(Tr::tr("Cannot write %1: %2").arg(m_place, QString::fromLocal8Bit(error.message())));
    }

private:
    FileChange m_change;
    QString m_place;
    QString m_staged;
};

void finish(const QString& folder, const Transaction& transaction)
{
    for (const QString& made : transaction.newFolders)
        if (!QDir(folder).rmdir(made) && transaction.action != Action::Undo)
            platform::giveOwnerOf(folder, folder + '/' + made);
    QFile::remove(folder + pendingName);
}

void rollBack(const QString& folder, const Transaction& transaction)
{
    for (const FileChange& change : transaction.changes)
        FileReplacement(folder, change).unstage();
    for (const FileChange& change : transaction.changes) {
        const FileReplacement back(folder, change.reversed());
        if (back.isAsPlanned()) { // or else it was not reached, or the user has edited it since
            back.stage();
            back.perform();
        }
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
    const auto lock = lockFolder(folder);
    for (const FileChange& change : transaction.changes)
        FileReplacement(folder, change).requirePossible();
    const QByteArray record = json::indented(json::document(json::write(transaction).toObject(), pendingFormat));
    if (record.size() > largestFileBytes)
        throw InputError(
            Tr::tr("The change is too large to be undone: its record would pass %1 MiB.").arg(largestFileBytes >> 20));
    try {
        writeFile(folder + pendingName, record);
        for (const FileChange& change : transaction.changes)
            FileReplacement(folder, change).stage();
        for (const FileChange& change : transaction.changes)
            FileReplacement(folder, change).perform();
    } catch (const InputError& error) {
        rollBack(folder, transaction);
        throw WriteError(Tr::tr("Nothing was changed. %1").arg(error.message().remove(pendingName)));
    }
    finish(folder, transaction);
}

std::optional<Action> recoverInterrupted(const QString& folder)
{
    for (const QString& above : upwardFrom(folder)) {
        if (!QFile::exists(above + pendingName))
            continue;
        const auto lock = lockFolder(above);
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
