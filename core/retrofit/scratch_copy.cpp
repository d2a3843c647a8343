#include "core/retrofit/scratch_copy.h"

#include "core/base/files.h"
#include "core/base/input_error.h"
#include "core/base/tr.h"
#include "core/build/scratch.h"
#include "core/retrofit/transaction.h"

#include <QThread>

#include <filesystem>

namespace warpdesk {
namespace {

namespace fs = std::filesystem;

constexpr int linkedLevels = 3;
constexpr qint64 mostLinks = 2000;
constexpr qint64 mostFiles = 200'000;
constexpr qint64 mostBytes = qint64{2} << 30;
constexpr qint64 largestCopiedData = qint64{8} << 20;
// The folders above have this name, since theirs may trouble nvcc.
constexpr const char* levelName = "/project.up";

const QDir::Filters everything = QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot;

fs::path native(const QString& path)
{
    return QFile(path).filesystemFileName();
}

// A build that misses it will say so.
void link(const QString& target, const QString& path)
{
    std::error_code ignored;
    fs::create_symlink(native(target), native(path), ignored);
}

bool isCmakesOwn(const QFileInfo& entry)
{
    return entry.fileName() == "CMakeCache.txt" || entry.fileName() == "CMakeFiles"
        || (QFile::exists(entry.filePath() + "/CMakeCache.txt")
            && !QFile::exists(entry.filePath() + "/CMakeLists.txt"));
}

bool isLargeData(const QFileInfo& file)
{
    return file.size() > largestCopiedData && !file.isExecutable()
        && !QStringList{"a", "o", "so", "lib", "obj", "gch", "pch", "pdb"}.contains(file.suffix());
}

} // namespace

ScratchCopy::ScratchCopy(QString original)
    : m_original(std::move(original))
    , m_scratch(scratchTemplate())
{
    if (!m_scratch.isValid())
        throw InputError(Tr::tr("Cannot make a temporary folder: %1").arg(m_scratch.errorString()));
    m_folder = QFileInfo(m_scratch.path()).canonicalFilePath() + QString(levelName).repeated(linkedLevels) + '/'
        + QFileInfo(m_original).fileName();
    copy(m_original, m_folder);
    const QStringList originals = upwardFrom(m_original);
    const QStringList copies = upwardFrom(m_folder);
    for (int level = 1; level <= linkedLevels && level < originals.size(); ++level) {
        link(copies[level - 1], copies[level] + '/' + QFileInfo(originals[level - 1]).fileName());
        for (const QString& name : QDir(originals[level]).entryList(everything, QDir::NoSort).mid(0, mostLinks))
            link(originals[level] + '/' + name, copies[level] + '/' + name);
    }
}

void ScratchCopy::copy(const QString& from, const QString& to)
{
    makeFolder(to);
    for (const QFileInfo& entry : QDir(from).entryInfoList(everything, QDir::NoSort)) {
        if (QThread::currentThread()->isInterruptionRequested())
            throw InputError(Tr::tr("Cancelled."));
        const QString place = to + '/' + entry.fileName();
        std::error_code error;
        if (entry.isSymLink()) {
            fs::copy_symlink(native(entry.filePath()), native(place), error);
        } else if (isCmakesOwn(entry) || !entry.isReadable() || entry == QFileInfo(m_scratch.path())) {
            continue;
        } else if (entry.isDir()) {
            copy(entry.filePath(), place);
        } else if (isLargeData(entry)) {
            link(entry.filePath(), place);
        } else if (entry.isFile() && fs::copy_file(native(entry.filePath()), native(place), error)) {
            m_bytes += entry.size();
            fs::permissions(native(place), fs::perms::owner_write, fs::perm_options::add, error);
            fs::last_write_time(native(place), fs::last_write_time(native(entry.filePath()), error), error); // for make
        }
        if (error)
            throw InputError(Tr::tr("Cannot copy %1 to the temporary folder: %2")
                                 .arg(entry.filePath(), QString::fromLocal8Bit(error.message())));
        if (++m_files > mostFiles || m_bytes > mostBytes)
            throw InputError(Tr::tr("%1 is too large to try out in a copy: it has over %2 files or %3 GiB.")
                                 .arg(m_original, QString::number(mostFiles), QString::number(mostBytes >> 30)));
    }
}

QString ScratchCopy::copyOf(const QString& originalPath) const
{
    return QDir::cleanPath(m_folder + '/' + QDir(m_original).relativeFilePath(originalPath));
}

QString ScratchCopy::asOriginal(QString text) const
{
    const QStringList originals = upwardFrom(m_original);
    const QStringList copies = upwardFrom(m_folder);
    for (int level = 0; level <= linkedLevels && level < originals.size(); ++level)
        text.replace(copies[level], originals[level]);
    return text;
}

} // namespace warpdesk
