#include "core/remote/parcel.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/remote/payload.h"

#include <QDir>
#include <QRegularExpression>

namespace warpdesk {
namespace {

constexpr qsizetype partBytes = 192 << 10; // each is a sign of life, even on a slow link

// A Makefile may build among its sources, and what it made here would pass for up to date there.
bool isBuilt(const QFileInfo& entry)
{
    QFile file(entry.filePath());
    const QByteArray start = file.open(QIODevice::ReadOnly) ? file.read(64) : QByteArray();
    // A mesh is an .obj too, and a protein a .pdb, but those are text.
    const QStringList ofMsvc{"exe", "obj", "pdb", "ilk", "pch"};
    if (platform::isWindows && ofMsvc.contains(entry.suffix(), Qt::CaseInsensitive) && start.contains('\0'))
        return true;
    return !entry.fileName().contains(".so") && start.startsWith("\177ELF");
}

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
        const QByteArray bytes = readInput(file.filePath(), mostProjectBytes);
        for (qsizetype start = 0; start == 0 || start < bytes.size(); start += partBytes)
            m_parts.append({path, bytes.mid(start, partBytes), file.isExecutable()});
        if (QStringList{"cu", "cuh", "h", "hpp", "cpp", "cc", "c", "inl"}.contains(file.suffix().toLower()))
            noteIncludes(QFileInfo(path).dir(), bytes);
    }

    void addFolder(const QDir& folder, const QString& buildFolder)
    {
        for (const QFileInfo& entry : folder.entryInfoList(QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot)) {
            const QString path = entry.filePath();
            if (entry.fileName().startsWith('.')) // which Windows does not take for hidden
                continue;
            if (entry.isFile() && !isBuilt(entry))
                add(entry, path);
            else if (entry.isDir() && !entry.isSymLink() && path != buildFolder && !QDir(path).exists("CMakeCache.txt"))
                addFolder(QDir(path), buildFolder);
        }
    }

    [[nodiscard]] QList<FilePart> finish()
    {
        while (!m_included.isEmpty())
            if (const QFileInfo file(m_included.takeLast()); file.isFile())
                add(file, file.filePath());
        return m_parts;
    }

private:
    void noteIncludes(const QDir& folder, const QByteArray& source)
    {
        static const QRegularExpression include(R"re(#[ \t]*include[ \t]*"([^"/\n][^"\n]*)")re");
        for (const auto& match : include.globalMatch(QString::fromUtf8(source)))
            m_included << QDir::cleanPath(folder.filePath(match.captured(1)));
    }

    QSet<QString> m_paths;
    QStringList m_included;
    qint64 m_bytes = 0;
    QList<FilePart> m_parts;
};

} // namespace

QList<FilePart> packProject(const Project& project)
{
    Packer packer;
    if (project.system)
        packer.addFolder(QDir(project.path), project.path + "/build");
    else
        packer.add(QFileInfo(project.path), project.path);
    return packer.finish();
}

Prebuilt prebuiltFrom(const Project& project, const ProjectResult& built)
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
    return packer.finish();
}

} // namespace warpdesk
