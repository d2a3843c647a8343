#include "core/project/source_state.h"

#include "core/base/files.h"
#include "core/base/locations.h"
#include "core/base/short_hash.h"
#include "core/base/tr.h"
#include "core/build/build_folder.h"
#include "core/project/own_files.h"

namespace warpdesk {
namespace {

QString recordsFolder()
{
    return cacheFolder() + "/built-from";
}

} // namespace

SourceState sourceStateOf(const Project& project)
{
    SourceState state;
    for (const QString& path : buildInputsOf(project)) {
        QCryptographicHash hash(QCryptographicHash::Sha256);
        if (QFile file(path); file.open(QIODevice::ReadOnly) && hash.addData(&file))
            state[path] = hash.result().toHex();
    }
    return state;
}

BuildRecord::BuildRecord(const Project& project, const QString& buildFolder)
    : m_state(sourceStateOf(project))
    , m_path(recordsFolder() + '/' + shortHash(buildFolder.toUtf8(), 16) + "/hashes")
{
}

QByteArray BuildRecord::lineFor(const QString& path) const
{
    return shortHash((path + m_state[path]).toUtf8(), 32).toLatin1();
}

void BuildRecord::redateChangedFiles(const QString& program) const
{
    const bool isRecorded = QFile::exists(m_path);
    const QByteArrayList lines = isRecorded ? readFile(m_path).split('\n') : QByteArrayList();
    const QSet<QByteArray> seen(lines.begin(), lines.end());
    const QDateTime linked = QFileInfo(program).lastModified();
    const QDateTime built = std::max(linked, QFileInfo(m_path).lastModified());
    // No later than it must be, or a generated file could pass for newer than what it is made from.
    const QDateTime justAfter = std::min(built.addSecs(2), QDateTime::currentDateTime());
    for (auto path = m_state.keyBegin(); path != m_state.keyEnd(); ++path) {
        const QFileInfo source(*path);
        // The second test serves where the last build was made by hand.
        const bool hasChanged = (isRecorded && !seen.contains(lineFor(*path)))
            || (linked.isValid() && source.metadataChangeTime() > linked);
        if (!hasChanged || source.lastModified() > built)
            continue;
        QFile file(*path);
        if (!file.open(platform::isWindows ? QIODevice::ReadWrite : QIODevice::ReadOnly)
            || !file.setFileTime(justAfter, QFileDevice::FileModificationTime))
            throw InputError(Tr::tr("%1 has changed but has an old date, so the build would miss it. Its date cannot "
                                    "be renewed: %2. Delete what was built, and try again.")
                                 .arg(*path, file.errorString()));
    }
}

void BuildRecord::keep() const
{
    QByteArrayList lines;
    for (auto path = m_state.keyBegin(); path != m_state.keyEnd(); ++path)
        lines << lineFor(*path);
    try {
        dropOldBuilds(recordsFolder());
        makeFolder(QFileInfo(m_path).path());
        writeFile(m_path, lines.join('\n'));
    } catch (const InputError&) { // with no record, the next build goes by the files' other dates
        QFile::remove(m_path);
    }
}

} // namespace warpdesk
