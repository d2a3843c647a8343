#include "core/retrofit/scratch_copy.h"

#include "core/base/files.h"
#include "core/base/input_error.h"
#include "core/base/tr.h"
#include "core/build/scratch.h"
#include "core/retrofit/dialect.h"
#include "core/retrofit/transaction.h"

#include <QRegularExpression>
#include <QThread>

#include <filesystem>

namespace warpdesk {
namespace {

namespace fs = std::filesystem;

constexpr int levelsAbove = 5;
constexpr qint64 maxCopiedFiles = 200'000;
constexpr qint64 maxCopiedBytes = qint64{2} << 30;
constexpr qint64 largestCopiedData = qint64{64} << 20;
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

bool isLeftOut(const QFileInfo& entry)
{
    const auto has = [&](const char* name) { return QFile::exists(entry.filePath() + '/' + name); };
    if (!entry.isReadable() || entry.fileName() == "CMakeCache.txt" || entry.fileName() == "CMakeFiles")
        return true;
    if (entry.isDir())
        return has("CMakeCache.txt") && !has("CMakeLists.txt");
    const bool isCode = entry.isExecutable() || QStringList{"a", "o", "so", "lib", "obj"}.contains(entry.suffix());
    return !entry.isFile() || (entry.size() > largestCopiedData && !isCode);
}

void copyWithTime(const QString& from, const QString& to)
{
    std::error_code error;
    if (!fs::copy_file(native(from), native(to), error))
        throw InputError(
            Tr::tr("Cannot copy %1 to the temporary folder: %2").arg(from, QString::fromLocal8Bit(error.message())));
    fs::permissions(native(to), fs::perms::owner_write, fs::perm_options::add, error);
    fs::last_write_time(native(to), fs::last_write_time(native(from), error), error); // make goes by it
}

QStringList wordsOf(const QString& path)
{
    static const QRegularExpression separator(R"([^\w.+\-\x{80}-\x{10ffff}]+)");
    return path.split(separator, Qt::SkipEmptyParts);
}

} // namespace

ScratchCopy::ScratchCopy(QString original)
    : m_original(std::move(original))
    , m_scratch(scratchTemplate())
{
    if (!m_scratch.isValid())
        throw InputError(Tr::tr("Cannot make a temporary folder: %1").arg(m_scratch.errorString()));
    m_folder = QFileInfo(m_scratch.path()).canonicalFilePath() + QString(levelName).repeated(levelsAbove) + '/'
        + QFileInfo(m_original).fileName();
    makeFolder(m_folder);
    Budget budget{maxCopiedFiles, maxCopiedBytes};
    for (const QFileInfo& entry : QDir(m_original).entryInfoList(everything, QDir::NoSort))
        copy(entry, m_folder + '/' + entry.fileName(), budget);
    if (budget.isSpent())
        throw InputError(Tr::tr("%1 is too large to try out in a copy: it has over %2 files or %3 GiB.")
                             .arg(m_original, QString::number(maxCopiedFiles), QString::number(maxCopiedBytes >> 30)));
    while (copyNeighbours()) { } // each may name more
}

bool ScratchCopy::copyNeighbours()
{
    const QStringList originals = upwardFrom(m_original);
    const QStringList copies = upwardFrom(m_folder);
    const qint64 filesLeft = m_forNeighbours.files;
    for (int level = 1; level <= std::min<qsizetype>({m_reach, levelsAbove, originals.size() - 2}); ++level) {
        link(copies[level - 1], copies[level] + '/' + QFileInfo(originals[level - 1]).fileName());
        for (const QFileInfo& entry : QDir(originals[level]).entryInfoList(everything, QDir::NoSort)) {
            const QString place = copies[level] + '/' + entry.fileName();
            const bool isNamed = std::ranges::all_of(
                wordsOf(entry.fileName()), [this](const QString& word) { return m_names.contains(word); });
            if ((isNamed || (entry.isFile() && dialectOf(place))) && !QFileInfo::exists(place)) // those may be globbed
                copy(entry, place, m_forNeighbours);
        }
    }
    return m_forNeighbours.files < filesLeft;
}

void ScratchCopy::copy(const QFileInfo& entry, const QString& place, Budget& budget)
{
    if (QThread::currentThread()->isInterruptionRequested())
        throw InputError(Tr::tr("Cancelled."));
    if (budget.isSpent() || isLeftOut(entry) || entry.canonicalFilePath() == upwardFrom(m_folder).at(levelsAbove + 1))
        return;
    if (entry.isSymLink()) {
        copyLink(entry, place);
        return;
    }
    --budget.files;
    if (entry.isDir()) {
        makeFolder(place);
        for (const QFileInfo& inner : QDir(entry.filePath()).entryInfoList(everything, QDir::NoSort))
            copy(inner, place + '/' + inner.fileName(), budget);
    } else {
        budget.bytes -= entry.size();
        copyWithTime(entry.filePath(), place);
        noteNamesIn(place);
    }
}

void ScratchCopy::copyLink(const QFileInfo& entry, const QString& place)
{
    const QString target = entry.canonicalFilePath();
    if (upwardFrom(target).contains(m_original) || upwardFrom(m_original).contains(target)) {
        link(copyOf(target), place);
    } else if (entry.isFile() || !m_followed.contains(target)) {
        m_followed << target;
        copy(QFileInfo(target), place, m_forNeighbours);
    }
}

void ScratchCopy::noteNamesIn(const QString& place)
{
    static const QRegularExpression included(R"(#[ \t]*include[ \t]*[<"]\K[^>"\n]+)");
    static const QRegularExpression path(R"("[^"\n]*[/\\][^"\n]*"|(?<![^\s"])[^\s"/\\]*+[/\\][^\s"]*|\.\.)");
    static const QRegularExpression climb(R"((\.\.(?![\w.])[/\\]*)+)");
    const std::optional<Dialect> dialect = dialectOf(place);
    if (!dialect || QFileInfo(place).size() > largestEditedBytes)
        return;
    const qsizetype depth = place.count('/') - m_folder.count('/') - 1;
    for (const auto& match : (dialect == Dialect::Cpp ? included : path).globalMatch(textOf(readFile(place)))) {
        for (const QString& word : wordsOf(match.captured()))
            m_names << word;
        for (const auto& up : climb.globalMatch(match.captured()))
            m_reach = std::max(m_reach, up.captured().count("..") - depth);
    }
}

QString ScratchCopy::copyOf(const QString& originalPath) const
{
    const QString relative = QDir(m_original).relativeFilePath(originalPath);
    return relative.count("../") >= levelsAbove ? QString() : QDir::cleanPath(m_folder + '/' + relative);
}

QString ScratchCopy::asOriginal(QString text) const
{
    const QStringList originals = upwardFrom(m_original);
    const QStringList copies = upwardFrom(m_folder);
    for (int level = 0; level <= levelsAbove && level < originals.size(); ++level)
        text.replace(copies[level], originals[level])
            .replace(QDir::toNativeSeparators(copies[level]), QDir::toNativeSeparators(originals[level]));
    return text;
}

} // namespace warpdesk
