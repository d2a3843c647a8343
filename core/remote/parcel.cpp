#include "core/remote/parcel.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/project/own_files.h"
#include "core/remote/payload.h"

#include <QDir>

namespace warpdesk {
namespace {

constexpr qsizetype partBytes = 192 << 10; // each is a sign of life, even on a slow link

class Packer {
public:
    void add(const QFileInfo& file, const QString& path)
    {
        if (m_paths.contains(path))
            return;
        m_paths << path;
        m_bytes += file.size();
        if (m_paths.size() > mostProjectFiles || m_bytes > mostProjectBytes)
            throw InputError(
                Tr::tr("At most %1 files and %2 MiB are copied to another machine, and %3 is past that.")
                    .arg(QString::number(mostProjectFiles), QString::number(mostProjectBytes >> 20), file.filePath()));
        m_parts << partsOf(
            {path, file.isDir() ? QByteArray() : readInput(file.filePath(), mostProjectBytes), file.isExecutable()});
    }

    [[nodiscard]] const QList<FilePart>& parts() const { return m_parts; }

private:
    QSet<QString> m_paths;
    qint64 m_bytes = 0;
    QList<FilePart> m_parts;
};

} // namespace

QList<FilePart> partsOf(const FilePart& whole)
{
    QList<FilePart> parts;
    for (qsizetype start = 0; start == 0 || start < whole.bytes.size(); start += partBytes)
        parts.append({whole.path, whole.bytes.mid(start, partBytes), whole.isProgram});
    return parts;
}

QList<FilePart> packProject(const Project& project)
{
    Packer packer;
    for (const QString& path : ownFilesOf(project, mostProjectFiles))
        packer.add(QFileInfo(path), path);
    return packer.parts();
}

Prebuilt prebuiltFrom(const Project& project, const WorkResult& built)
{
    const QString folder = project.folder() + "/build/prebuilt/";
    return {folder + QFileInfo(built.program).fileName(), folder + "libraries.d", built.profile, built.commands,
        built.buildOutput};
}

QList<FilePart> packProgram(const QString& program, const Prebuilt& place)
{
    Packer packer;
    packer.add(QFileInfo(program), place.program);
    for (const QFileInfo& kernels :
        QFileInfo(program).dir().entryInfoList({"*.fatbin", "*.cubin", "*.ptx"}, QDir::Files))
        packer.add(kernels, QFileInfo(place.program).dir().filePath(kernels.fileName()));
    for (const QString& library : librariesOf({program}))
        packer.add(QFileInfo(library), place.libraryFolder + '/' + QFileInfo(library).fileName());
    return packer.parts();
}

} // namespace warpdesk
