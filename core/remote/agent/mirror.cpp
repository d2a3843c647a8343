#include "core/remote/agent/mirror.h"

#include "core/base/files.h"
#include "core/base/locations.h"
#include "core/base/short_hash.h"
#include "core/base/tr.h"

namespace warpdesk {
namespace {

QString hashOf(const QByteArray& bytes)
{
    return shortHash(bytes, 16);
}

} // namespace

void Mirror::receive(const FilePart& part)
{
    if (const auto [file, isNew] = m_files.try_emplace(part.path, part); !isNew)
        file->second.bytes += part.bytes;
}

QString Mirror::placeOf(const QString& originalPath) const
{
    return m_root + QDir::cleanPath('/' + originalPath.mid(m_drive.size()));
}

// The manifest and the files that follow it. They are fitted to this machine together, so they are replaced together.
QStringList Mirror::settingsFiles(const QString& originalPath) const
{
    const auto manifest = m_files.find(originalPath + '/' + manifestName);
    if (manifest == m_files.end())
        return {};
    QStringList paths{manifest->first};
    for (const Setting& setting : restoreManifest(manifest->second.bytes).settings)
        paths << originalPath + '/' + setting.file;
    return paths;
}

Project Mirror::settle(const QString& originalPath)
{
    const QString folder = installedPath("projects/" + hashOf(originalPath.toUtf8()));
    m_root = folder + "/files";
    m_drive = originalPath.left(originalPath.startsWith("//") ? 1 : originalPath.indexOf('/'));
    m_lock = std::make_unique<QLockFile>(folder + "/lock");
    m_lock->setStaleLockTime(std::chrono::hours(1)); // another node's lock can be judged by its age alone
    if (!tryLockIn(folder, *m_lock))
        throw InputError(Tr::tr("Another job is using its copy of this project. If none is, remove %1 there.")
                             .arg(m_lock->fileName()));

    // The hash of each file as it last came. It goes while the files change, so that an interruption renews them all.
    const QString record = folder + "/received.json";
    const QJsonObject before = QFile::exists(record) ? json::parseObject(readFile(record)) : QJsonObject();
    QFile::remove(record);
    QJsonObject now;
    for (const auto& [path, file] : m_files)
        now[path] = hashOf(file.bytes);
    const auto hasChanged
        = [&](const QString& path) { return before[path] != now.value(path) || !QFile::exists(placeOf(path)); };
    const QStringList settings = settingsFiles(originalPath);
    const bool startsAfresh = before.isEmpty() || std::ranges::any_of(settings, hasChanged);
    if (startsAfresh)
        QDir(m_root).removeRecursively();
    for (const QString& path : before.keys())
        if (!now.contains(path))
            QFile::remove(placeOf(path));
    for (const auto& [path, file] : m_files) {
        if (!hasChanged(path))
            continue;
        makeFolder(QFileInfo(placeOf(path)).path());
        writeFile(placeOf(path), file.bytes);
        if (file.isProgram)
            QFile::setPermissions(placeOf(path), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    }
    writeFile(record, json::compact(now));
    m_files.clear();
    return openProject(placeOf(originalPath));
}

ProjectResult Mirror::asOriginal(ProjectResult result) const
{
    result.buildOutput = asOriginal(result.buildOutput);
    result.output = asOriginal(result.output);
    for (Diagnostic& diagnostic : result.diagnostics)
        diagnostic.file = asOriginal(diagnostic.file);
    for (Finding& finding : result.findings) {
        finding.evidence = asOriginal(finding.evidence);
        finding.arguments.replaceInStrings(m_root, m_drive);
    }
    return result;
}

} // namespace warpdesk
