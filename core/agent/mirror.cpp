#include "core/agent/mirror.h"

#include "core/base/files.h"
#include "core/base/locations.h"
#include "core/base/tr.h"
#include "core/remote/parcel.h"
#include "core/remote/returned_files.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace warpdesk {
namespace {

constexpr int daysKept = 30;
constexpr auto privateFile = QFile::ReadOwner | QFile::WriteOwner;
constexpr auto privateFolder = privateFile | QFile::ExeOwner;

void restrictTo(QFile::Permissions permissions, const QString& path)
{
    if (!QFile::setPermissions(path, permissions))
        throw InputError(Tr::tr("%1 cannot be hidden from the other users of that machine.").arg(path));
}

void makePrivateFolder(const QString& path)
{
    if (QFileInfo(path).isDir())
        return;
    makePrivateFolder(QFileInfo(path).path());
    makeFolder(path);
    restrictTo(privateFolder, path);
}

// An exercise is built again after its program has run.
bool isInBuildFolder(const QString& path, const QString& projectFolder)
{
    static const QRegularExpression folder(
        "\\A/build/(" + allNames<BuildType>().join('|') + "|warpdesk-[^/]+|prebuilt)/");
    return path.startsWith(projectFolder) && path.mid(projectFolder.size()).contains(folder);
}

} // namespace

void Mirror::receive(const FilePart& part)
{
    if (const auto [file, isNew] = m_files.try_emplace(part.path, part); !isNew)
        file->second.bytes += part.bytes;
}

QString Mirror::placeOf(const QString& originalPath) const
{
    return root() + QDir::cleanPath('/' + originalPath.mid(m_ledger.drive.size()));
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

bool Mirror::tryOpen(const QString& folder)
{
    m_folder = folder;
    makePrivateFolder(folder);
    m_lock = std::make_unique<QLockFile>(folder + "/lock");
    m_lock->setStaleLockTime(std::chrono::hours(1)); // another node's lock can be judged by its age alone
    if (!tryLockIn(folder, *m_lock))
        return false;
    if (const QString stored = folder + "/ledger.json"; QFile::exists(stored))
        m_ledger = json::read<Ledger>(json::openDocument(readFile(stored), ledgerFormat));
    noteWritten(); // of a job that was killed
    return true;
}

void Mirror::save() const
{
    writeFile(m_folder + "/ledger.json", json::compact(json::document(json::write(m_ledger).toObject(), ledgerFormat)));
}

void Mirror::sweepOthers() const
{
    for (const QFileInfo& folder : QFileInfo(m_folder).dir().entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        if (folder.lastModified().addDays(daysKept) > QDateTime::currentDateTime())
            continue;
        try {
            if (Mirror old; old.tryOpen(folder.filePath()) && old.m_ledger.written.isEmpty())
                QDir(folder.filePath()).removeRecursively();
        } catch (const InputError&) { // it may hold anything, so it stays
        }
    }
}

Project Mirror::settle(const QString& originalPath)
{
    // A lone file's program is built elsewhere in the cache, and gives its source away too.
    makeFolder(cacheFolder());
    restrictTo(privateFolder, cacheFolder());
    if (!tryOpen(QDir(cacheFolder()).canonicalPath() + "/projects/" + hashOfFile(originalPath.toUtf8())))
        throw InputError(Tr::tr("Another job is using its copy of this project. If none is, remove %1 there.")
                             .arg(m_lock->fileName()));
    m_ledger.drive = originalPath.left(originalPath.startsWith("//") ? 1 : originalPath.indexOf('/'));
    const bool isLoneFile = m_files.contains(originalPath);
    m_ledger.projectFolder = isLoneFile ? originalPath.section('/', 0, -2) : originalPath;

    QJsonObject now;
    for (const auto& [path, file] : m_files)
        now[path] = hashOfFile(file.bytes);
    const auto hasChanged = [&](const QString& path) {
        return m_ledger.received.byPath.value(path) != now.value(path) || !QFile::exists(placeOf(path));
    };
    const bool startsAfresh = std::exchange(m_ledger.installation, {}) != installedPath({})
        || std::ranges::any_of(settingsFiles(originalPath), hasChanged);
    save(); // so that an interruption renews them all
    for (const auto& [path, file] : m_files)
        if (hasChanged(path))
            makeRoomFor(path, file);
    // What a lone file's program wrote never comes along, so it stays for the next run to read.
    QJsonObject& returned = m_ledger.returned.byPath;
    if (startsAfresh)
        removeAllButWritten(root());
    for (const QString& path : m_ledger.received.byPath.keys() + (isLoneFile ? QStringList() : returned.keys()))
        if (!now.contains(path) && !m_ledger.written.contains(path))
            QFile::remove(placeOf(path));
    for (const auto& [path, file] : m_files)
        if (hasChanged(path) && !m_ledger.written.contains(path))
            write(path, file);
    for (const QString& path : returned.keys())
        if (now.contains(path) || !QFile::exists(placeOf(path)))
            returned.remove(path);

    m_ledger.received = {now};
    m_ledger.installation = installedPath({});
    save();
    m_files.clear();
    sweepOthers();
    return openProject(placeOf(originalPath));
}

// The user's version comes in, and one that a program wrote moves aside unless it is the same.
void Mirror::makeRoomFor(const QString& path, const FilePart& file)
{
    if (!m_ledger.written.removeOne(path))
        return;
    const QString place = placeOf(path);
    if (QFileInfo(place).size() == file.bytes.size() && readInput(place, mostProjectBytes) == file.bytes)
        return;
    const QString aside = nameBeside(place, [](const QString& name) { return !QFile::exists(name); });
    m_ledger.written << asOriginal(aside);
    save();
    if (!QFile::rename(place, aside))
        throw InputError(Tr::tr("Cannot write in the folder %1.").arg(QFileInfo(place).path()));
}

void Mirror::removeAllButWritten(const QString& folder) const
{
    constexpr auto everything = QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot;
    for (const QFileInfo& entry : QDir(folder).entryInfoList(everything)) {
        if (entry.isDir() && !entry.isSymLink()) {
            removeAllButWritten(entry.filePath());
            QDir().rmdir(entry.filePath());
        } else if (!m_ledger.written.contains(asOriginal(entry.filePath()))) {
            QFile::remove(entry.filePath());
        }
    }
}

void Mirror::write(const QString& path, const FilePart& file) const
{
    const QString place = placeOf(path);
    const bool isFolder = path.endsWith('/');
    makePrivateFolder(isFolder ? place : QFileInfo(place).path());
    if (isFolder)
        return;
    writeFile(place, file.bytes);
    restrictTo(file.isProgram ? privateFile | QFile::ExeOwner : privateFile, place);
}

QJsonObject Mirror::stamps() const
{
    QVariantMap all;
    for (QDirIterator files(root(), QDir::Files | QDir::Hidden | QDir::NoSymLinks, QDirIterator::Subdirectories);
         files.hasNext();) {
        const QFileInfo file = files.nextFileInfo();
        if (const QString path = asOriginal(file.filePath()); !isInBuildFolder(path, m_ledger.projectFolder))
            all[path] = QString("%1 %2").arg(file.size()).arg(file.lastModified().toMSecsSinceEpoch());
    }
    return QJsonObject::fromVariantMap(all);
}

void Mirror::watch()
{
    if (m_ledger.watched)
        return;
    m_ledger.watched = {stamps()};
    save();
}

void Mirror::noteWritten()
{
    if (const std::optional<Ledger::Marks> before = std::exchange(m_ledger.watched, std::nullopt)) {
        const QJsonObject now = stamps();
        for (const QString& path : now.keys())
            if (now[path] != before->byPath[path])
                m_ledger.written << path;
    }
    m_ledger.written.removeDuplicates();
    m_ledger.written.removeIf([this](const QString& path) { return !QFileInfo(placeOf(path)).isFile(); });
}

Offer Mirror::offerWritten(const std::function<void(const FilePart&)>& send)
{
    noteWritten();
    Offer offer{placeOf(m_ledger.projectFolder)};
    qint64 total = 0;
    for (const QString& path : std::as_const(m_ledger.written)) {
        const QFileInfo file(placeOf(path));
        if (!mayReturn(path, m_ledger.projectFolder) || !file.isReadable() || file.size() > largestReturnedFile
            || total + file.size() > mostReturnedBytes || offer.files.size() == mostReturnedFiles) {
            offer.leftThere << path;
            continue;
        }
        const QByteArray bytes = readInput(file.filePath(), largestReturnedFile);
        total += bytes.size();
        for (const FilePart& part : partsOf({path, bytes}))
            send(part);
        const QJsonObject& known
            = (m_ledger.returned.byPath.contains(path) ? m_ledger.returned : m_ledger.received).byPath;
        offer.files.append({path, hashOfFile(bytes), known[path].toString()});
    }
    return offer;
}

void Mirror::noteTaken(const Offer& offer, const QStringList& paths)
{
    for (const Offer::File& file : offer.files) {
        if (!paths.contains(file.path))
            continue;
        m_ledger.written.removeOne(file.path);
        m_ledger.returned.byPath[file.path] = file.hash;
        if (m_ledger.received.byPath.contains(file.path))
            m_ledger.received.byPath[file.path] = file.hash;
    }
    save();
}

} // namespace warpdesk
