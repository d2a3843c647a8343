#include "core/remote/payload.h"

#include "core/base/files.h"
#include "core/base/input_error.h"
#include "core/base/locations.h"
#include "core/base/process.h"
#include "core/base/tr.h"

#include <QCryptographicHash>
#include <QDirIterator>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace warpdesk {
namespace {

constexpr const char* programsFolder = "libexec/warpdesk";

} // namespace

QString payloadId()
{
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
    return QCryptographicHash::hash(stamps.join('\n').toUtf8(), QCryptographicHash::Sha256).toHex().left(12);
}

QStringList librariesOf(const QStringList& programs)
{
    // "	libz.so.1 => /lib/libz.so.1 (0x00007f6e1c3a1000)"
    static const QRegularExpression listed(R"(^\s*(\S+) => (/.*) \(0x)", QRegularExpression::MultilineOption);
    static const QRegularExpression ofTheSystem(
        R"(\A(ld-linux|lib(c|m|dl|rt|pthread|resolv|gcc_s|stdc\+\+|cuda)\.so))");
    QStringList paths;
    for (const auto& match : listed.globalMatch(runToEnd({"ldd", programs}, std::chrono::seconds(30)).text))
        if (!ofTheSystem.match(match.captured(1)).hasMatch())
            paths << QDir::cleanPath(match.captured(2));
    paths.removeDuplicates();
    return paths;
}

QByteArray packPayload()
{
    const QTemporaryDir stage;
    if (!stage.isValid())
        throw InputError(stage.errorString());
    makeFolder(stage.filePath("libexec"));
    makeFolder(stage.filePath("lib"));
    QFile::link(installedPath(programsFolder), stage.filePath(programsFolder));
    for (const QString& library : librariesOf({agentProgram(), builtInLessonsProgram()}))
        QFile::link(library, stage.filePath("lib/" + QFileInfo(library).fileName()));

    const Command tar{"tar",
        {"--create", "--dereference", "--use-compress-program=gzip -1", "--file=payload", "libexec", "lib"},
        stage.path()};
    if (const CommandOutput packed = runToEnd(tar, std::chrono::minutes(5)); !packed.result.succeeded())
        throw InputError(Tr::tr("tar failed: %1").arg((packed.result.detail + ' ' + packed.text).trimmed()));
    return readInput(stage.filePath("payload"), qint64{1} << 30);
}

} // namespace warpdesk
