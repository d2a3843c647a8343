#include "core/base/output_guard.h"

#include "core/base/files.h"
#include "core/base/input_error.h"
#include "core/base/platform.h"
#include "core/base/tr.h"

#include <QDir>
#include <QRegularExpression>

#include <filesystem>

namespace warpdesk {
namespace {

constexpr int mostLinks = 128; // as in QSaveFile

// Where a write would land, even if nothing is there yet.
QString placeOf(const QString& path)
{
    QFileInfo file(path);
    for (int links = 0; file.isSymLink() && links < mostLinks; ++links)
        file.setFile(file.symLinkTarget());
    return QDir(QFileInfo(file.path()).canonicalFilePath()).filePath(file.fileName());
}

bool isSameFile(const QString& one, const QString& other)
{
    std::error_code missing;
    return std::filesystem::equivalent(QFile(one).filesystemFileName(), QFile(other).filesystemFileName(), missing)
        || placeOf(one).compare(placeOf(other), platform::traits.pathCase) == 0;
}

// A new file counts too, since a build would pick it up.
bool isNamedLikeSource(const QString& path)
{
    static const QRegularExpression name(
        QRegularExpression::anchoredPattern(
            R"(.*\.(cu|cuh|cpp|cc|cxx|c|h|hpp|hh|hxx|inl|tpp|py|sh|bat|cmd)|)"
            R"(.*\.(cmake|mk|mak|make|pro|pri|vcxproj|props|targets|sln|slnx|ninja)|)"
            R"((GNU)?makefile(\..*)?|CMakeLists\.txt|CMake((User)?Presets|Settings)\.json|)"
            R"(warpdesk\.json|\.warpdesk-.*)"),
        QRegularExpression::CaseInsensitiveOption);
    return name.match(QFileInfo(path).fileName()).hasMatch();
}

void requireOwnKind(const QString& path, std::optional<OutputKind> kind)
{
    QFile old(path);
    if (!QFileInfo(path).isFile() || old.size() == 0)
        return;
    requireReadable(path);
    if (kind && old.open(QIODevice::ReadOnly) && outputKindOf(old.read(std::min(old.size(), largestFileBytes))) == kind)
        return;
    throw InputError(kind
            ? Tr::tr("%1 is already there and is not %2, so Warpdesk will not replace it. Choose another "
                     "name.")
                  .arg(path, describeOutputKind(*kind))
            : Tr::tr("%1 is already there, so Warpdesk will not replace it. Choose another name.").arg(path));
}

} // namespace

void requireNoSource(const QString& path)
{
    if (isNamedLikeSource(path) || isNamedLikeSource(placeOf(path)))
        throw InputError(
            Tr::tr("%1 names a source file or a build file, so Warpdesk will not save this there. Choose another name.")
                .arg(path));
}

void requireSafeOutputs(const QList<OutputFile>& outputs, const QStringList& inputs)
{
    QStringList earlier;
    for (const OutputFile& output : outputs) {
        requireNoSource(output.path);
        requireWritable(output.path);
        for (const QString& input : inputs)
            if (QFileInfo::exists(input) && isSameFile(output.path, input))
                throw InputError(Tr::tr("Saving %1 would overwrite %2, which this command reads. Choose another name.")
                                     .arg(output.path, input));
        for (const QString& other : std::as_const(earlier))
            if (isSameFile(output.path, other))
                throw InputError(Tr::tr("%1 and %2 are the same file, but the outputs must be different files.")
                                     .arg(other, output.path));
        requireOwnKind(output.path, output.kind);
        earlier << output.path;
    }
}

void writeOutput(const QString& path, const QByteArray& contents)
{
    requireNoSource(path);
    requireOwnKind(path, outputKindOf(contents));
    writeFile(path, contents);
}

} // namespace warpdesk
