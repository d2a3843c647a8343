#include "core/project/project.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/machine/system.h"
#include "core/project/build_backend.h"
#include "core/project/exercises.h"

#include <QDir>
#include <QRegularExpression>

namespace warpdesk {
namespace {

constexpr json::Format manifestFormat{"warpdesk-project", 1};
constexpr int deepestSearch = 3;

// compute-sanitizer gets a name's other scripts as octal escapes, and takes their backslashes for a folder's.
QString asSanitizerSpells(const QString& name)
{
    QString spelt;
    for (const char byte : name.toUtf8())
        spelt = (byte & 0x80) != 0 ? QString::number(static_cast<unsigned char>(byte), 8) : spelt + byte;
    return spelt;
}

QString findByName(const QDir& folder, const QString& name, int depth)
{
    if (QFileInfo(folder, name).isFile())
        return folder.filePath(name);
    for (const QString& file : name.left(3).toInt() > 0 ? folder.entryList(QDir::Files) : QStringList())
        if (asSanitizerSpells(file) == name)
            return folder.filePath(file);
    for (const QString& inner : depth > 0 ? folder.entryList(QDir::Dirs | QDir::NoDotAndDotDot) : QStringList())
        if (QString path = inner == "build" ? QString() : findByName(folder.filePath(inner), name, depth - 1);
            !path.isEmpty())
            return path;
    return {};
}

QString firstWithKernel(const QFileInfoList& sources)
{
    for (const QFileInfo& source : sources)
        if (LocalSystem().readText(source.filePath()).contains("__global__"))
            return source.filePath();
    return {};
}

Manifest readManifest(const QString& path)
{
    const QByteArray stored = readFile(path);
    try {
        return restoreManifest(stored);
    } catch (const InputError& error) {
        throw InputError(Tr::tr("%1 cannot be read. %2 Fix it, or delete it to manage the project's settings yourself.")
                             .arg(path, error.message()));
    }
}

} // namespace

bool hasEmulatedBuild(ProgramKind kind, BuildSystem system)
{
    return kind != ProgramKind::Driver && backendOf(system).traits.hasEmulatedBuild;
}

Profile Profiles::forType(BuildType type) const
{
    Profile profile = isEmulated(type) ? emulator : gpu;
    profile.type = type;
    return profile;
}

Profiles Profiles::withToolsOf(const Profiles& other) const
{
    Profiles mixed = *this;
    mixed.gpu.nvcc = other.gpu.nvcc;
    mixed.gpu.hostCompiler = other.gpu.hostCompiler;
    mixed.emulator.hostCompiler = other.emulator.hostCompiler;
    return mixed;
}

QByteArray storeManifest(const Manifest& manifest)
{
    return json::indented(json::document(json::write(manifest).toObject(), manifestFormat));
}

Manifest restoreManifest(const QByteArray& stored)
{
    static const QRegularExpression plainName(R"(\A\w[\w.-]*\z)");
    auto manifest = json::read<Manifest>(json::openDocument(stored, manifestFormat));
    QStringList names{manifest.program};
    if (!manifest.starter.isEmpty())
        names << manifest.starter;
    for (const Setting& setting : std::as_const(manifest.settings))
        names << setting.file;
    for (const QString& name : std::as_const(names))
        if (!plainName.match(name).hasMatch())
            throw InputError(Tr::tr("“%1” is not the name of a file in the project's own folder.").arg(name));
    manifest.asked = manifest.asked.withPlainTypes();
    return manifest;
}

QString Project::name() const
{
    return QFileInfo(path).fileName();
}

QString Project::folder() const
{
    return system ? path : QFileInfo(path).path();
}

bool Project::canBeEmulated() const
{
    return !system || (manifest && hasEmulatedBuild(kind(), *system));
}

QString Project::locate(const QString& file) const
{
    if (const QFileInfo named(QDir(folder()), file); named.isFile())
        return named.canonicalFilePath();
    const QString name = QString(file).replace('\\', '/').section('/', -1);
    return QFileInfo(findByName(folder(), name, system ? deepestSearch : 0)).canonicalFilePath();
}

QString Project::mainFile() const
{
    if (!system)
        return path;
    const QFileInfoList sources
        = QDir(path).entryInfoList({"*.cu"}, QDir::Files) + QDir(path + "/src").entryInfoList({"*.cu"}, QDir::Files);
    if (QString withKernel = firstWithKernel(sources); !withKernel.isEmpty())
        return withKernel;
    return (sources + QDir(path).entryInfoList(backendOf(*system).traits.buildFiles, QDir::Files)).value(0).filePath();
}

QString Project::firstFile() const
{
    if (const QFileInfo starter(QDir(path), manifest ? manifest->starter : QString()); system && starter.isFile())
        return starter.filePath();
    const QString main = mainFile();
    const QString withKernel
        = firstWithKernel(QFileInfoList{QFileInfo(main)} + QDir(path).entryInfoList({"*.cuh"}, QDir::Files));
    return withKernel.isEmpty() ? main : withKernel;
}

QList<BuildSystem> systemsOf(const QString& path)
{
    const QFileInfo place(path);
    QList<BuildSystem> systems;
    for (const BuildSystem system : allValues<BuildSystem>()) {
        const QStringList& patterns = backendOf(system).traits.buildFiles;
        if (place.isDir() ? !QDir(path).entryList(patterns, QDir::Files).isEmpty()
                          : QDir::match(patterns, place.fileName()))
            systems << system;
    }
    // A Makefile beside another system's files may only have been left there by that system.
    std::ranges::stable_partition(
        systems, [](BuildSystem system) { return backendOf(system).traits.generatesMakefiles; });
    return systems;
}

QString projectFolderOf(const QString& path)
{
    const QFileInfo place(path);
    if (!place.exists())
        throw InputError(Tr::tr("There is no file or folder %1.").arg(path));
    return place.isDir() ? place.canonicalFilePath() : place.dir().canonicalPath();
}

Project openProject(const QString& path)
{
    const QFileInfo place(path);
    const QString folder = projectFolderOf(path);
    const bool isCudaFile = place.isFile() && place.suffix().toLower() == "cu";
    const QString manifestPath = folder + '/' + manifestName;
    if (QFile::exists(manifestPath) && (isCudaFile || namesProject(path))) {
        const Manifest manifest = readManifest(manifestPath);
        return {folder, manifest.system, manifest};
    }
    if (isCudaFile) {
        requireReadable(path);
        return {QDir(folder).filePath(place.fileName())};
    }
    if (const QList<BuildSystem> systems = systemsOf(path); !systems.isEmpty())
        return {folder, systems.first()};
    if (place.isDir() && QDir(folder).exists(exerciseFileName))
        throw exerciseIsNoProject(path);
    throw InputError((place.isDir()
            ? Tr::tr("%1 has no CMakeLists.txt, Makefile, .pro file or Visual Studio solution. Name a .cu file in it "
                     "instead.")
            : Tr::tr("%1 is not a .cu file, a CMakeLists.txt, a Makefile, a .pro file or a Visual Studio solution."))
                         .arg(path));
}

bool namesProject(const QString& path)
{
    const QFileInfo place(path);
    return place.isDir() || place.fileName() == manifestName || !systemsOf(path).isEmpty();
}

void requireBuildablePath(const QString& folder, BuildSystem system)
{
    QList<PathHazard> hazards{
        {"$`\"\\", Tr::tr("nvcc hands paths to a shell, which would interpret it")}, backendOf(system).pathHazard()};
    if (platform::isWindows)
        hazards.prepend({"<>:\"|?*", Tr::tr("Windows allows none in a name")});
    const QString path = QDir::isAbsolutePath(folder) && folder.mid(1, 1) == ":" ? folder.mid(2) : folder; // a drive
    if (std::ranges::count(path, QChar::Other_Control, [](QChar each) { return each.category(); }) > 0)
        throw InputError(Tr::tr("The path %1 has a tab, a line break or another control character in it.").arg(folder));
    for (const PathHazard& hazard : std::as_const(hazards)) { // first those that no other build system would take
        for (const QChar character : path)
            if (hazard.characters.contains(character))
                throw InputError(Tr::tr("A project cannot be built in %1: the path has a %2 in it, and %3. Use another "
                                        "name or folder.")
                                     .arg(folder, QString("“%1”").arg(character), hazard.reason));
    }
}

} // namespace warpdesk
