#include "core/remote/returned_files.h"

#include "core/base/files.h"
#include "core/base/platform.h"
#include "core/base/short_hash.h"
#include "core/base/tr.h"
#include "core/findings/catalogue.h"
#include "core/remote/parcel.h"

#include <QDir>
#include <QRegularExpression>

namespace warpdesk {
namespace {

constexpr qsizetype mostNamesShown = 5;

bool isVacant(const QString& path)
{
    const QFileInfo place(path);
    return !place.exists() && !place.isSymLink();
}

// Never through a link, which could lead anywhere.
bool hasContents(const QString& path, const QString& hash)
{
    const QFileInfo file(path);
    return file.isFile() && !file.isSymLink() && file.isReadable() && file.size() <= mostProjectBytes
        && hashOfFile(readInput(path, mostProjectBytes)) == hash;
}

bool passesLink(const QString& path, const QString& folder)
{
    for (QFileInfo above(QFileInfo(path).path()); above.filePath().size() > folder.size(); above.setFile(above.path()))
        if (above.isSymLink() || above.isJunction())
            return true;
    return false;
}

QString listOf(const QStringList& paths, const QDir& folder)
{
    QStringList names;
    for (const QString& path : paths.mid(0, mostNamesShown))
        names << folder.relativeFilePath(path);
    const QString list = names.join(", ");
    return paths.size() > mostNamesShown
        ? Tr::tr("%1 and %2 more").arg(list, QString::number(paths.size() - mostNamesShown))
        : list;
}

} // namespace

QString hashOfFile(const QByteArray& bytes)
{
    return shortHash(bytes, 16);
}

bool mayReturn(const QString& path, const QString& projectFolder)
{
    static const QRegularExpression hiddenOrEmpty(R"(/(\.|/|\z)|\x00)");
    // Windows would read these as another folder, a stream, a device, or a short name of a hidden file.
    static const QRegularExpression trapOnWindows(
        R"([\\:]|~\d|[. ](/|\z)|/(con|prn|aux|nul|com\d|lpt\d)([./]|\z))", QRegularExpression::CaseInsensitiveOption);
    const QString folder = projectFolder.endsWith('/') ? projectFolder.chopped(1) : projectFolder;
    const QString rest = path.mid(folder.size());
    return path.startsWith(folder + '/') && !rest.contains(hiddenOrEmpty)
        && !(platform::isWindows && rest.contains(trapOnWindows));
}

QString nameBeside(const QString& path, const std::function<bool(const QString&)>& isFree)
{
    QString name = path + ".from-remote";
    for (int number = 2; !isFree(name); ++number)
        name = path + ".from-remote-" + QString::number(number);
    return name;
}

ReturnedFiles::ReturnedFiles(QString projectFolder)
    : m_folder(std::move(projectFolder))
{
}

void ReturnedFiles::receive(const FilePart& part)
{
    m_bytes += part.bytes.size();
    if (m_bytes <= mostReturnedBytes && (std::ssize(m_files) < mostReturnedFiles || m_files.contains(part.path)))
        m_files[part.path] += part.bytes;
}

// Gives the path that now holds it. Throws InputError.
QString ReturnedFiles::write(const Offer::File& file) const
{
    if (!mayReturn(file.path, m_folder) || passesLink(file.path, m_folder))
        throw InputError(Tr::tr("%1 is not an ordinary place inside the project.").arg(file.path));
    const auto received = m_files.find(file.path);
    if (received == m_files.end() || hashOfFile(received->second) != file.hash)
        throw InputError(Tr::tr("%1 did not arrive whole.").arg(file.path));
    const auto isFree = [&](const QString& path) {
        return isVacant(path) || hasContents(path, file.hash) || hasContents(path, file.earlierHash);
    };
    const QString path = isFree(file.path) ? file.path : nameBeside(file.path, isFree);
    if (hasContents(path, file.hash))
        return path;
    makeFolder(QFileInfo(path).path());
    writeFile(path, received->second);
    if (path != file.path && QFileInfo(file.path).isFile()) // as private as the user's version
        QFile::setPermissions(path, QFile::permissions(file.path) & QFile::permissions(path));
    return path;
}

Delivery ReturnedFiles::deliver(const Offer& offer) const
{
    Delivery delivery;
    QStringList inPlace;
    QStringList beside;
    QStringList failed;
    QString firstCause;
    for (const Offer::File& file : offer.files) {
        try {
            const QString path = write(file);
            // The other side moves one aside itself if the user's version came before it could be returned.
            (path.section('/', -1).contains(".from-remote") ? beside : inPlace) << path;
            delivery.taken << file.path;
        } catch (const InputError& error) {
            firstCause = failed.isEmpty() ? error.message() : firstCause;
            failed << file.path;
        }
    }
    const auto say
        = [&](const FindingId& id, const QStringList& paths, const QStringList& more, const QString& evidence) {
              if (!paths.isEmpty())
                  delivery.findings << makeFinding(id, QStringList{listOf(paths, m_folder)} + more, evidence);
          };
    say(FindingId::FilesKeptBoth, beside, {}, {});
    say(FindingId::FilesNotSaved, failed, {offer.folder}, firstCause);
    say(FindingId::FilesLeftThere, offer.leftThere,
        {offer.folder, QString::number(largestReturnedFile), QString::number(mostReturnedBytes),
            QString::number(mostReturnedFiles)},
        {});
    say(FindingId::FilesReturned, inPlace, {}, {});
    return delivery;
}

} // namespace warpdesk
