#include "core/remote/payload.h"

#include "core/base/files.h"
#include "core/base/input_error.h"
#include "core/base/locations.h"
#include "core/base/process.h"
#include "core/base/short_hash.h"
#include "core/base/tr.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace warpdesk {
namespace {

constexpr const char* programsFolder = "libexec/warpdesk";
constexpr qint64 largestPayloadBytes = qint64{1} << 30;

QString packedPayload()
{
    return installedPath("linux-programs.tar.gz");
}

QStringList everyLibraryOf(const QStringList& programs)
{
    // "  libz.so.1 => /lib/libz.so.1 (0x00007f6e1c3a1000)", or for the loader its path alone
    static const QRegularExpression listed(R"(^\s+(?:\S+ => )?(/.*) \(0x)", QRegularExpression::MultilineOption);
    QStringList paths;
    for (const auto& match : listed.globalMatch(runToEnd({"ldd", programs}, std::chrono::seconds(30)).text))
        paths << QDir::cleanPath(match.captured(1));
    paths.removeIf(
        [](const QString& path) { return path.contains("/libcuda.so"); }); // the driver is never ours to bring
    paths.removeDuplicates();
    return paths;
}

bool isOfTheSystem(const QString& library)
{
    static const QRegularExpression name(R"(/(ld-linux[^/]*|lib(c|m|dl|rt|pthread|resolv|gcc_s|stdc\+\+)\.so[^/]*)\z)");
    return name.match(library).hasMatch();
}

void gatherLibraries(const QDir& stage)
{
    QStringList libraries = everyLibraryOf({agentProgram(), builtInLessonsProgram()});
    // The driver asks for these, and they must be of the same release as the C library.
    const QDir besideLibc = QFileInfo(libraries.filter("/libc.so").value(0)).dir();
    for (const QString& name : besideLibc.entryList({"libdl.so.2", "libpthread.so.0", "librt.so.1"}))
        libraries << besideLibc.filePath(name);
    for (const QString& library : std::as_const(libraries))
        QFile::link(
            library, stage.filePath((isOfTheSystem(library) ? "system/" : "lib/") + QFileInfo(library).fileName()));
    writeFile(stage.filePath("system/fit-agent.sh"), readFile(":/fit-agent.sh"));
}

} // namespace

QString payloadId()
{
    if (const QFileInfo file(packedPayload()); platform::isWindows)
        return shortHash(
            QByteArray::number(file.size()) + ' ' + QByteArray::number(file.lastModified().toSecsSinceEpoch()), 12);
    const QDir folder(installedPath(programsFolder));
    QStringList stamps;
    for (QDirIterator files(folder.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QFileInfo file = files.nextFileInfo();
        stamps << QString("%1 %2 %3")
                      .arg(folder.relativeFilePath(file.filePath()))
                      .arg(file.size())
                      .arg(file.lastModified().toSecsSinceEpoch());
    }
    stamps.sort();
    return shortHash(stamps.join('\n').toUtf8(), 12);
}

QStringList librariesOf(const QStringList& programs)
{
    QStringList paths = everyLibraryOf(programs);
    paths.removeIf(isOfTheSystem);
    return paths;
}

QString borrowedLoader()
{
    const QString path = installedPath(programsFolder) + "/loader";
    return QFile::exists(path) ? path : QString();
}

QByteArray packPayload()
{
    if (platform::isWindows)
        return readInput(packedPayload(), largestPayloadBytes);
    const QTemporaryDir stage;
    if (!stage.isValid())
        throw InputError(stage.errorString());
    const QStringList folders{"libexec", "lib", "system"};
    for (const QString& folder : folders)
        makeFolder(stage.filePath(folder));
    QFile::link(installedPath(programsFolder), stage.filePath(programsFolder));
    gatherLibraries(stage.path());

    const Command tar{"tar",
        QStringList{"--create", "--dereference", "--use-compress-program=gzip -1", "--file=payload"} + folders,
        stage.path()};
    if (const CommandOutput packed = runToEnd(tar, std::chrono::minutes(5)); !packed.result.succeeded())
        throw InputError(Tr::tr("tar failed: %1").arg((packed.result.detail + ' ' + packed.text).trimmed()));
    return readInput(stage.filePath("payload"), largestPayloadBytes);
}

} // namespace warpdesk
