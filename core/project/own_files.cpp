#include "core/project/own_files.h"

#include "core/base/platform.h"

#include <QDir>
#include <QRegularExpression>
#include <QStringDecoder>

namespace warpdesk {
namespace {

constexpr qsizetype mostFilesSearched = 20'000;
constexpr qint64 mostBytesSearched = 16 << 20;
constexpr qint64 mostBytesShown = 400'000;

QByteArray startOf(const QString& path, qint64 bytes)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.read(std::min(bytes, file.size())) : QByteArray();
}

// A Makefile may build among its sources.
bool isBuilt(const QFileInfo& entry)
{
    const QByteArray start = startOf(entry.filePath(), 64);
    // A mesh is an .obj too, and a protein a .pdb, but those are text.
    const QStringList ofMsvc{"exe", "obj", "pdb", "ilk", "pch"};
    if (platform::traits.usesMsvc && ofMsvc.contains(entry.suffix(), Qt::CaseInsensitive) && start.contains('\0'))
        return true;
    return !entry.fileName().contains(".so") && start.startsWith("\177ELF");
}

void addFolder(QStringList& paths, const QDir& folder, const QString& buildFolder, qsizetype most)
{
    const qsizetype before = paths.size();
    for (const QFileInfo& entry :
        folder.entryInfoList(QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot, QDir::DirsLast | QDir::IgnoreCase)) {
        const QString path = entry.filePath();
        if (paths.size() > most)
            return;
        if (entry.fileName().startsWith('.')) // which Windows does not take for hidden
            continue;
        if (entry.isFile() && !isBuilt(entry))
            paths << path;
        else if (entry.isDir() && !entry.isSymLink() && path != buildFolder && !QDir(path).exists("CMakeCache.txt"))
            addFolder(paths, QDir(path), buildFolder, most);
    }
    if (paths.size() == before)
        paths << folder.path() + '/';
}

QStringList includedBy(const QString& source)
{
    static const QRegularExpression include(R"re(#[ \t]*include[ \t]*"([^"/\n][^"\n]*)")re");
    QStringList paths;
    for (const auto& match : include.globalMatch(QString::fromUtf8(startOf(source, mostBytesSearched))))
        paths << QDir::cleanPath(QFileInfo(source).dir().filePath(match.captured(1)));
    return paths;
}

// Nothing for a binary file, whatever it is called.
std::optional<QByteArray> ifText(const QByteArray& bytes)
{
    static const QRegularExpression control(R"([\x00-\x08\x0e-\x19\x1c-\x1f])");
    const QString text
        = QStringDecoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8))(bytes);
    return text.contains(control) ? std::nullopt : std::optional(text.toUtf8());
}

bool isWrittenByTools(const QString& relativePath, const Project& project)
{
    static const QRegularExpression byQt(R"((\A|/)(moc|qrc)_[^/]*\z)");
    return (project.system && relativePath.startsWith("build/")) || relativePath.contains(byQt)
        || (project.kind() == ProgramKind::Bench && relativePath.startsWith("harness/"));
}

bool isBuildFile(const QString& path)
{
    static const QRegularExpression buildFile(
        R"(/(CMakeLists\.txt|CMakePresets\.json|(GNU)?makefile)\z|\.(cmake|mk|pro|pri|vcxproj|props)\z)",
        QRegularExpression::CaseInsensitiveOption);
    return path.contains(buildFile);
}

} // namespace

bool isSourceFile(const QString& path)
{
    static const QStringList suffixes{"cu", "cuh", "cpp", "cc", "cxx", "c", "h", "hpp", "hh", "hxx", "inl", "tpp"};
    return suffixes.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

QStringList ownFilesOf(const Project& project, qsizetype most)
{
    QStringList paths;
    if (project.system)
        addFolder(paths, QDir(project.path), project.path + "/build", most);
    else
        paths << project.path;
    QSet<QString> known(paths.begin(), paths.end());
    for (qsizetype index = 0; index < paths.size() && paths.size() <= most; ++index) {
        for (const QString& path : isSourceFile(paths[index]) ? includedBy(paths[index]) : QStringList()) {
            if (known.contains(path) || !QFileInfo(path).isFile())
                continue;
            known << path;
            paths << path;
        }
    }
    return paths;
}

QStringList buildInputsOf(const Project& project)
{
    QStringList paths = ownFilesOf(project, mostFilesSearched);
    QSet<QString> included;
    for (const QString& path : std::as_const(paths))
        for (const QString& other : isSourceFile(path) ? includedBy(path) : QStringList())
            included << other;
    paths.removeIf(
        [&](const QString& path) { return !isSourceFile(path) && !included.contains(path) && !isBuildFile(path); });
    return paths;
}

QStringList benchmarkSourcesOf(const Project& project)
{
    QStringList paths = buildInputsOf(project);
    paths.removeIf([&](const QString& path) {
        return isBuildFile(path) || !path.startsWith(project.path + '/') || path.startsWith(project.path + "/harness/");
    });
    return paths;
}

QList<SourceFile> ownSourcesOf(const Project& project)
{
    QStringList paths = QStringList{project.firstFile()} + ownFilesOf(project, mostFilesSearched);
    paths.removeDuplicates();
    QList<SourceFile> sources;
    for (const QString& path : std::as_const(paths)) {
        const QString relative = QDir(project.folder()).relativeFilePath(path);
        if (!isSourceFile(path) || isWrittenByTools(relative, project))
            continue;
        if (const std::optional<QByteArray> text = ifText(startOf(path, mostBytesShown)))
            sources.append({relative, *text});
    }
    return sources;
}

} // namespace warpdesk
