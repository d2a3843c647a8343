#include "core/project/new_project.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/findings/catalogue.h"
#include "core/profile/pairing.h"
#include "core/project/build_backend.h"

#include <QDir>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QUuid>

namespace warpdesk {
namespace {

constexpr qsizetype longestName = 100;

// With the links in its existing part resolved, since nvcc sees where they lead.
QString realPathOf(const QString& path)
{
    const QFileInfo place(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    if (place.exists())
        return place.canonicalFilePath();
    if (place.isRoot() || place.path() == place.filePath())
        throw InputError(Tr::tr("There is no drive %1.").arg(QDir::toNativeSeparators(place.filePath())));
    return QDir(realPathOf(place.path())).filePath(place.fileName());
}

void requireVacant(const QString& folder)
{
    const QFileInfo place(folder);
    if (place.fileName().size() > longestName)
        throw InputError(Tr::tr("A project's name may have up to %1 characters.").arg(longestName));
    static const QRegularExpression notOnWindows(
        R"(\A(con|prn|aux|nul|com\d|lpt\d)(\.|\z)|[. ]\z)", QRegularExpression::CaseInsensitiveOption);
    if (platform::isWindows && place.fileName().contains(notOnWindows))
        throw InputError(Tr::tr("Windows does not allow a folder called “%1”.").arg(place.fileName()));
    if (place.isDir() && !QDir(folder).isEmpty(QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot))
        throw InputError(
            Tr::tr("%1 is not empty, and Warpdesk will not overwrite your files. Use another name.").arg(folder));
    QFileInfo nearest = place;
    while (!nearest.exists() && !nearest.isSymLink() && !nearest.isRoot())
        nearest.setFile(nearest.path());
    if (!nearest.isDir())
        throw InputError(Tr::tr("%1 is a file, not a folder.").arg(nearest.filePath()));
    if (!nearest.isWritable())
        throw InputError(Tr::tr("You may not write in the folder %1.").arg(nearest.filePath()));
}

// What every build tool and shell takes as it is.
QString programNameFor(const QString& name)
{
    static const QRegularExpression other("[^A-Za-z0-9_]+");
    static const QRegularExpression accent(R"(\p{M})");
    static const QStringList taken{"all", "clean", "depend", "edit_cache", "rebuild_cache", "help", "install",
        "package", "package_source", "preinstall", "test", "harness", "objects", "makefile", "cmakefiles", "all_build",
        "run_tests", "zero_check", "debug", "optimized", "general", "cuda", "m", "rt", "dl", "pthread", "con", "nul",
        "aux", "prn"};
    const QString plain
        = name.normalized(QString::NormalizationForm_KD).remove(accent).split(other, Qt::SkipEmptyParts).join('-');
    if (plain.isEmpty())
        return "app";
    return taken.contains(plain, Qt::CaseInsensitive) ? plain + "-app" : plain;
}

struct StudioFacts {
    int version = 0;
    QString toolset;
    QVersionNumber oldestToolkit;
    int firstCompiler = 0; // as _MSC_VER
};

StudioFacts factsOf(Studio studio)
{
    switch (studio) {
    case Studio::Vs2019:
        return {16, "v142", {12, 0}, 1920};
    case Studio::Vs2022:
        return {17, "v143", {12, 4}, 1930};
    case Studio::Vs2026:
        return {18, "v145", {13, 2}, 1950};
    }
    return {};
}

// Fills the templates of a new project.
class ProjectGenerator {
public:
    ProjectGenerator(const NewProject& wanted, const QString& folder, const ProjectTools& tools)
        : m_wanted(wanted)
        , m_name(QFileInfo(folder).fileName())
        , m_tools(tools)
        , m_sources(sourcesOf(wanted.origin))
        , m_manifest{programNameFor(m_name), wanted.origin.kind, wanted.system, wanted.defaultType, wanted.profiles,
              tools.resolved, tools.emulator, {}}
    {
        if (wanted.origin.isExercise())
            m_manifest.starter = wanted.origin.firstFile;
    }

    QList<SourceFile> files()
    {
        QList<SourceFile> all = m_sources;
        for (SourceFile& source : all)
            if (!m_wanted.origin.isExercise()) // a teacher's files stay as they are
                source.contents = filled(QString::fromUtf8(source.contents)).toUtf8();
        for (const QString& folder : {nameOf(m_wanted.system), QString("common")})
            for (const SourceFile& pattern : filesIn(":/build-files/" + folder))
                if (const SourceFile file = buildFile(pattern); !file.contents.isEmpty())
                    all << file;
        return all << SourceFile{manifestName, storeManifest(m_manifest)};
    }

private:
    SourceFile buildFile(const SourceFile& pattern)
    {
        const bool isVisualStudioFile = pattern.path.startsWith("program.");
        const QString path
            = isVisualStudioFile ? m_manifest.program + pattern.path.mid(7) : QString(pattern.path).remove("dot");
        const auto syntax = backendOf(m_wanted.system).syntax(m_tools, m_manifest.kind);
        QString text;
        for (const QString& line : linesFor(QString::fromUtf8(pattern.contents), m_manifest.kind, m_wanted.system)) {
            const QString setting = syntax->line(line);
            if (setting == line.trimmed()) {
                text += filled(line) + '\n';
                continue;
            }
            m_manifest.settings.append({path, line.trimmed(), setting});
            text += line.left(line.indexOf(line.trimmed())) + setting + '\n';
        }
        // As Visual Studio itself saves them.
        return {path, (isVisualStudioFile ? QChar::ByteOrderMark + text.replace('\n', "\r\n") : text).toUtf8()};
    }

    [[nodiscard]] QString filled(const QString& text) const
    {
        return fill<Blank>(fillFromManifest(text, m_manifest), [this](Blank blank) { return value(blank); });
    }

    // A line for each source with one of these endings, of which the harness has only its all-in-one files compiled.
    [[nodiscard]] QStringList listed(const QStringList& suffixes, const QString& form) const
    {
        QStringList lines;
        for (const SourceFile& source : m_sources) {
            const QFileInfo file(source.path);
            if (suffixes.contains(file.suffix()) && (file.path() == "." || file.baseName() == "all"))
                lines << QString(form)
                             .replace("{path}", QString(source.path).replace('/', '\\'))
                             .replace("{name}", file.fileName());
        }
        return lines;
    }

    [[nodiscard]] QStringList items(const QString& type, const QStringList& suffixes) const
    {
        return listed(suffixes, "    <" + type + " Include=\"{path}\" />");
    }

    [[nodiscard]] QString value(Blank blank) const
    {
        static const QRegularExpression markdown(R"(([\\`*_<>\[\]&~#]))");
        switch (blank) {
        case Blank::Name:
            return QString(m_name).replace(markdown, R"(\\1)");
        case Blank::Summary:
            return QString(m_wanted.origin.summary).replace(markdown, R"(\\1)");
        case Blank::Year:
            return nameOf(m_wanted.studio);
        case Blank::StudioVersion:
            return QString::number(factsOf(m_wanted.studio).version);
        case Blank::Toolset:
            return factsOf(m_wanted.studio).toolset;
        case Blank::Guid:
            return m_guid;
        case Blank::HostItems:
            return (items("ClCompile", {"cpp"}) + items("ClInclude", {"h", "hpp", "cuh"})).join('\n');
        case Blank::CudaItems:
            return items("CudaCompile", {"cu"}).join('\n');
        case Blank::CustomItems:
            return items("CustomBuild", {"cu"}).join('\n');
        case Blank::HeaderList:
            return listed({"h", "hpp", "cuh"}, "{path}").join(';');
        case Blank::ObjectList:
            return listed({"cu"}, "\"$(IntDir){name}.obj\"").join(' ');
        }
        return {};
    }

    const NewProject& m_wanted;
    QString m_name;
    const ProjectTools& m_tools;
    QList<SourceFile> m_sources;
    Manifest m_manifest;
    QString m_guid = QUuid::createUuid().toString().toUpper();
};

QList<Finding> warningsFor(const NewProject& wanted, const ProjectTools& tools)
{
    if (wanted.system != BuildSystem::VisualStudio) {
        if (tools.toolkit.nvcc.isEmpty())
            return {makeFinding(FindingId::ProjectWithoutToolkit)};
        return {};
    }
    const QVersionNumber needed = factsOf(wanted.studio).oldestToolkit;
    if (tools.release() >= needed || wanted.origin.kind == ProgramKind::Driver)
        return {};
    return {makeFinding(
        FindingId::StudioNeedsNewerCuda, {nameOf(wanted.studio), needed.toString(), tools.release().toString()})};
}

} // namespace

ProjectPlan planProject(const NewProject& wanted, const Machine& machine)
{
    if (wanted.folder.trimmed().isEmpty())
        throw InputError(Tr::tr("The project needs a name."));
    const QString folder = realPathOf(wanted.folder);
    requireBuildablePath(folder, wanted.system);
    requireVacant(folder);

    if (isEmulated(wanted.defaultType.value_or(BuildType::Release))
        && !hasEmulatedBuild(wanted.origin.kind, wanted.system))
        throw InputError(Tr::tr("The emulator cannot build a driver-api project or a Visual Studio solution."));
    const ProjectTools tools = chooseTools(wanted.profiles, wanted.origin.kind, machine);
    requireAcceptedTargets(tools);
    return {folder, ProjectGenerator(wanted, folder, tools).files(), warningsFor(wanted, tools)};
}

void createProject(const ProjectPlan& plan)
{
    requireVacant(plan.folder);
    QStringList made;
    QScopeGuard undo([&made] {
        for (; !made.isEmpty(); made.removeLast())
            std::ignore = QFile::remove(made.last()) || QDir().rmdir(made.last());
    });
    for (const SourceFile& file : plan.files) {
        const QString path = plan.folder + '/' + file.path;
        if (QFileInfo::exists(path))
            throw InputError(Tr::tr("Another program has just made %1.").arg(path));
        const qsizetype first = made.size();
        for (QString missing = path; !QFileInfo::exists(missing); missing = QFileInfo(missing).path())
            made.insert(first, missing);
        makeFolder(QFileInfo(path).path());
        writeFile(path, file.contents);
    }
    undo.dismiss();
}

BuildSystem defaultBuildSystem(const Machine& machine)
{
    // With no GPU the project is for the emulator, which a solution has no build for.
    if (machine.host.traits().usesMsvc)
        return buildsLessonsOnFirstUse(machine) ? BuildSystem::VisualStudio : BuildSystem::Cmake;
    const bool hasCmake = machine.cmake && machine.cmake->version >= QVersionNumber(3, 21);
    return hasCmake || findToolkitProgram({}, "make").isEmpty() ? BuildSystem::Cmake : BuildSystem::Make;
}

Studio defaultStudio(const Machine& machine)
{
    const HostCompiler* compiler = rankPairs(machine).value(0).compiler;
    if (compiler == nullptr || compiler->family != HostCompiler::Family::Msvc)
        return NewProject().studio;
    for (const Studio studio : {Studio::Vs2026, Studio::Vs2022})
        if (compiler->generation() >= factsOf(studio).firstCompiler)
            return studio;
    return Studio::Vs2019;
}

Command newCommandFor(const NewProject& wanted)
{
    Command command{
        "warpdesk", {"new", wanted.folder, "--template", wanted.origin.id, "--system", nameOf(wanted.system)}};
    if (wanted.system == BuildSystem::VisualStudio)
        command.arguments << "--vs" << nameOf(wanted.studio);
    return command;
}

} // namespace warpdesk
