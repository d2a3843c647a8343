#include "core/project/project_build.h"

#include "core/base/files.h"
#include "core/base/locations.h"
#include "core/base/short_hash.h"
#include "core/build/scratch.h"
#include "core/doctor/diagnose.h"
#include "core/findings/catalogue.h"
#include "core/machine/compiler_command.h"
#include "core/machine/search.h"
#include "core/machine/system.h"
#include "core/project/project_settings.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace warpdesk {
namespace {

QString fileBuildsFolder()
{
    return cacheFolder() + "/files";
}

// Nothing for an empty value.
QStringList withOption(const QString& option, const QString& value)
{
    QStringList words{option, value};
    words.removeAll(QString());
    return value.isEmpty() ? QStringList() : words;
}

QStringList withPrefix(const QString& prefix, QStringList words)
{
    for (QString& word : words)
        word.prepend(prefix);
    return words;
}

// Completely, and for this very folder: a project may have been moved or copied.
bool isConfigured(const QString& buildFolder, const QString& projectFolder)
{
    const QFileInfo generated(buildFolder + "/cmake_install.cmake");
    const QString cache = LocalSystem().readText(buildFolder + "/CMakeCache.txt");
    const QString home = cache.section("\nCMAKE_HOME_DIRECTORY:INTERNAL=", 1).section('\n', 0, 0).trimmed();
    return generated.exists() && QFileInfo(home).canonicalFilePath() == projectFolder;
}

bool isProgram(const QFileInfo& file)
{
    if (file.filePath().contains("/CMakeFiles/") || file.completeSuffix().split('.').contains("so")
        || file.suffix() == "o")
        return false;
    QFile contents(file.filePath());
    return file.suffix() == "exe" || (contents.open(QIODevice::ReadOnly) && contents.read(4) == "\177ELF");
}

QString newestProgramIn(const QString& folder, const std::function<bool(const QFileInfo&)>& isCandidate)
{
    QFileInfo newest;
    for (QDirIterator files(folder, QDir::Files | QDir::Executable, QDirIterator::Subdirectories); files.hasNext();) {
        const QFileInfo file = files.nextFileInfo();
        if ((!newest.exists() || file.lastModified() > newest.lastModified()) && isProgram(file) && isCandidate(file))
            newest = file;
    }
    return newest.filePath();
}

// In a generated project, where every source file is linked, these have a single likely cause.
QList<Finding> withLinkingExplained(const QList<Finding>& findings, const QString& output)
{
    static const QRegularExpression undefined("(undefined reference to|unresolved external symbol) [^;\n]*");
    for (const char* twoMains : {"multiple definition of `main'", "LNK2005: main already defined"})
        if (output.contains(twoMains))
            return {makeFinding(FindingId::ProjectHasTwoMains, {}, twoMains)};
    if (const auto match = undefined.match(output); match.hasMatch() && findings.value(0).id == FindingId::BuildFailed)
        return {makeFinding(FindingId::ProjectLacksDefinition, {}, match.captured())};
    return findings;
}

} // namespace

ProjectBuildJob::ProjectBuildJob(Project project, Profile resolved, Machine machine, QObject* parent)
    : QObject(parent)
    , m_project(std::move(project))
    , m_profile(std::move(resolved))
    , m_machine(std::move(machine))
    , m_scratch(scratchTemplate())
{
    connect(m_process.get(), &Process::lineRead, this, [this](const QString& line) {
        m_log.append(line);
        emit lineRead(line);
    });
    connect(m_process.get(), &Process::finished, this, &ProjectBuildJob::commandEnded);
}

ProjectBuildJob::~ProjectBuildJob()
{
    const bool wasBuilding = m_process->isRunning();
    m_process.reset();
    if (wasBuilding)
        removeHalfWritten();
}

void ProjectBuildJob::start(const BuildChoices& choices)
{
    m_choices = choices;
    QTimer::singleShot(0, this, [this] { attempt([this] { begin(); }); });
}

void ProjectBuildJob::attempt(const std::function<void()>& step)
{
    try {
        if (m_isCancelled)
            emit finished({{}, {}, {makeFinding(FindingId::ProjectCancelled)}, false, true});
        else
            step();
    } catch (const InputError& error) {
        emit finished({{}, {}, {makeFinding(FindingId::ProjectUnusable, {error.message()})}});
    }
}

void ProjectBuildJob::cancel()
{
    m_isCancelled = true;
    if (m_fileJob != nullptr)
        m_fileJob->cancel();
    m_process->cancel();
}

void ProjectBuildJob::begin()
{
    if (const std::optional<Finding> finding = obstacle()) {
        emit finished({{}, {}, {*finding}});
    } else if (!m_project.system) {
        buildSingleFile();
    } else {
        requireBuildablePath(m_project.path, *m_project.system);
        m_started = QDateTime::currentDateTime();
        if (m_choices.isTrial) { // in a fresh copy
            startCommands();
            return;
        }
        m_background.run(
            [this] { return std::pair(std::optional(BuildRecord(m_project, buildFolder())), findProgram()); },
            [this](const std::pair<std::optional<BuildRecord>, QString>& before) {
                attempt([&] {
                    m_record = before.first;
                    m_record->redateChangedFiles(before.second);
                    startCommands();
                });
            });
    }
}

void ProjectBuildJob::startCommands()
{
    removeOutdatedProgram();
    if (m_profile.isEmulated()) { // objects that an earlier Warpdesk compiled do not fit this one's runtime
        const QDateTime installed = QFileInfo(emulatorCompiler()).metadataChangeTime();
        removeObjects([&](const QDateTime& made) { return made < installed; });
    }
    m_commands = plan();
    if (m_commands.first().setUp)
        emit commandStarted(m_commands.first().shellLines().constFirst());
    startNext();
}

std::optional<Finding> ProjectBuildJob::obstacle() const
{
    const bool lacksTool = m_project.system && findBuildTool(*m_project.system, m_profile.hostCompiler).isEmpty();
    if (m_project.system == BuildSystem::VisualStudio && lacksTool && !platform::isWindows)
        return makeFinding(FindingId::ProjectNeedsMsbuild);
    if (m_profile.isEmulated() && !m_project.canBeEmulated())
        return makeFinding(
            m_project.kind() == ProgramKind::Driver ? FindingId::DriverApiNotEmulated : FindingId::ProjectNotEmulated);
    if (platform::isWindows && m_profile.isEmulated())
        return makeFinding(FindingId::EmulatorNeedsWsl);
    if (platform::isWindows && m_project.manifest && m_project.system == BuildSystem::Make)
        return makeFinding(FindingId::MakefileNeedsWsl);
    if (compilerOf(m_profile).isEmpty())
        return makeFinding(FindingId::NvccNotFound);
    if (platform::isWindows && m_profile.hostCompiler.isEmpty())
        return makeFinding(FindingId::HostCompilerMissing);
    if (lacksTool)
        return makeFinding(FindingId::BuildToolMissing, {toolOf(*m_project.system)});
    if (m_project.system == BuildSystem::Cmake && !platform::isWindows && findBuildTool("make").isEmpty()
        && findBuildTool("ninja").isEmpty())
        return makeFinding(FindingId::BuildToolMissing, {"make"});
    return std::nullopt;
}

void ProjectBuildJob::buildSingleFile()
{
    dropOldBuilds(fileBuildsFolder());
    makeFolder(buildFolder());
    m_fileJob
        = new FileBuildJob(makeFileBuild({m_project.path}, buildFolder() + "/program"), m_profile, m_machine, this);
    connect(m_fileJob, &FileBuildJob::lineRead, this, &ProjectBuildJob::lineRead);
    connect(m_fileJob, &FileBuildJob::finished, this, &ProjectBuildJob::finished);
    for (const QString& line : m_fileJob->command().shellLines())
        emit commandStarted(line);
    m_fileJob->start();
}

QString ProjectBuildJob::buildFolder() const
{
    if (!m_project.system) // nothing is left beside a lone file
        return fileBuildsFolder() + '/' + shortHash(m_project.path.toUtf8(), 12) + '-' + nameOf(m_profile.type);
    if (m_project.manifest && m_project.system == BuildSystem::VisualStudio)
        return m_project.path + (m_profile.type == BuildType::Debug ? "/build/debug" : "/build/release");
    if (m_project.manifest)
        return m_project.path + "/build/" + nameOf(m_profile.type);
    if (m_project.system != BuildSystem::Cmake && m_project.system != BuildSystem::Qmake)
        return m_project.path;
    // A folder for each pair of compilers, since CMake cannot change them.
    const QByteArray compilers = (m_profile.nvcc + '\n' + m_profile.hostCompiler).toUtf8();
    return m_project.path + "/build/warpdesk-" + nameOf(m_profile.type) + '-' + shortHash(compilers, 4);
}

Command ProjectBuildJob::tool(const QStringList& arguments) const
{
    Command command = buildToolCommand(m_project, m_profile, findBuildTool(*m_project.system, m_profile.hostCompiler));
    command.arguments = arguments;
    keepTemporariesIn(m_scratch.path(), command); // so that Cancel leaves nothing behind
    return command;
}

// The build files of version 1 do not name EmuChecked, but can be told of it.
bool ProjectBuildJob::lacksType(const char* buildFile) const
{
    return m_profile.type == BuildType::EmuChecked
        && !LocalSystem().readText(m_project.path + '/' + buildFile).contains(nameOf(m_profile.type));
}

QList<Command> ProjectBuildJob::plan() const
{
    const QString jobs = QString::number(QThread::idealThreadCount());
    if (m_project.system == BuildSystem::Cmake)
        return planCmake();
    if (m_project.system == BuildSystem::Qmake)
        return planQmake();
    if (m_project.system == BuildSystem::VisualStudio)
        return {planMsbuild()};
    if (m_project.manifest) {
        QStringList arguments{"-j" + jobs, "TYPE=" + nameOf(m_profile.type)};
        if (lacksType("Makefile"))
            arguments << "FLAGS_emu-checked=--emu-checked";
        return {tool(arguments)};
    }
    // Someone else's Makefile may not be safe to run in parallel.
    return {tool(withOption("-f", m_choices.buildFile) << m_choices.variables << withOption({}, m_choices.goal))};
}

// Its nodes would otherwise stay, for Visual Studio to use until they are ended with this job.
Command ProjectBuildJob::planMsbuild() const
{
    // Left alone, it refuses a folder that has several such files.
    const QDir folder(m_project.path);
    const QStringList files = QStringList{m_choices.buildFile} + folder.entryList({"*.sln", "*.slnx"}, QDir::Files)
        + folder.entryList({"*.vcxproj"}, QDir::Files);
    const QString file = files.value(m_choices.buildFile.isEmpty() ? 1 : 0);
    return tool(QStringList{"-m", "-nologo", "-nodeReuse:false", "-v:minimal", "-p:Platform=x64",
                    m_profile.type == BuildType::Debug ? "-p:Configuration=Debug" : "-p:Configuration=Release"}
        << withPrefix("-p:", m_choices.variables)
        << (file.startsWith('-') || file.startsWith('@') ? "./" + file : file));
}

QList<Command> ProjectBuildJob::planQmake() const
{
    makeFolder(buildFolder());
    const QString file
        = m_choices.buildFile.isEmpty() ? QDir(m_project.path).entryList({"*.pro"}).value(0) : m_choices.buildFile;
    const QString folder = QDir(m_project.path).relativeFilePath(buildFolder());
    Command make = tool({"-C", folder, "-j" + QString::number(QThread::idealThreadCount())});
    make.program = "make";
    if (m_profile.usesMsvc()) {
        make.program = findBuildTool("nmake", m_profile.hostCompiler);
        make.arguments.clear();
        make.workingFolder = buildFolder();
    }
    return {tool(QStringList{"-o", folder + "/Makefile",
                     m_profile.type == BuildType::Debug ? "CONFIG+=debug" : "CONFIG+=release"}
                << m_choices.variables << m_project.path + '/' + file),
        make};
}

QList<Command> ProjectBuildJob::planCmake() const
{
    const QString type = nameOf(m_profile.type);
    const QString folder = QDir(m_project.path).relativeFilePath(buildFolder());
    QStringList configure{"--preset", type};
    QStringList build{"--build", "--preset", type};
    if (!m_project.manifest) {
        QStringList architectures;
        for (const Target& target : m_profile.targets)
            architectures << target.toString();
        const QStringList types{"Release", "RelWithDebInfo", "Debug"};
        configure
            = QStringList{"-S", ".", "-B", folder, "-DCMAKE_BUILD_TYPE=" + types.at(static_cast<int>(m_profile.type))};
        QStringList flags = buildTypeFlags(m_profile.type) + optionFlags(m_profile);
        if (m_profile.usesMsvc()) // these replace CMake's own
            flags << QStringList(flagsForMsvc.begin(), flagsForMsvc.end()) << "-Xcompiler=/EHsc";
        if (!m_choices.isTrial)
            configure << "-DCMAKE_CUDA_COMPILER=" + m_profile.nvcc
                      << "-DCMAKE_CUDA_ARCHITECTURES=" + architectures.join(';')
                      << "-DCMAKE_CUDA_FLAGS=" + joinForShell(flags);
        if (!m_profile.hostCompiler.isEmpty())
            configure << "-DCMAKE_CXX_COMPILER=" + m_profile.hostCompiler
                      << "-DCMAKE_CUDA_HOST_COMPILER=" + m_profile.hostCompiler;
        configure << withPrefix("-D", m_choices.variables);
        build = QStringList{"--build", folder} << withOption("--target", m_choices.goal);
    } else if (lacksType("CMakePresets.json")) {
        configure = QStringList{"--preset", "emu-release", "-B", folder, "-DEMULATE=checked"};
        build = QStringList{"--build", folder};
    }
    build << "--parallel" << QString::number(QThread::idealThreadCount());

    if (!isConfigured(buildFolder(), m_project.path))
        forgetConfiguration(buildFolder());
    // CMake notices every change by itself, but for one in the presets or on its command line.
    else if (m_project.manifest
        && QFileInfo(m_project.path + "/CMakePresets.json").lastModified()
            <= QFileInfo(buildFolder() + "/CMakeFiles/cmake.check_cache").lastModified())
        return {tool(build)};
    return {tool(configure), tool(build)};
}

void ProjectBuildJob::startNext()
{
    emit commandStarted(m_commands.first().toShell());
    m_process->start(m_commands.first(), std::chrono::hours(1));
}

QString ProjectBuildJob::namedProgram() const
{
    return m_project.manifest ? warpdesk::findProgram(LocalSystem(), {buildFolder()}, m_project.manifest->program)
                              : QString();
}

// If the build file now names another, the old one must not be run in its place.
void ProjectBuildJob::removeOutdatedProgram() const
{
    const QFileInfo program(namedProgram());
    for (const char* name : {"/CMakeLists.txt", "/Makefile"})
        if (program.exists() && QFileInfo(m_project.path + name).lastModified() > program.lastModified())
            QFile::remove(program.filePath());
}

QString ProjectBuildJob::findProgram() const
{
    if (QString named = namedProgram(); !named.isEmpty())
        return named;
    if (m_project.manifest || m_project.system != BuildSystem::Make)
        return newestProgramIn(buildFolder(), [](const QFileInfo&) { return true; });
    // Among a user's own files, it must be new, or be named by the Makefile or after a source.
    static const QRegularExpression separator(R"([^\w.+-]+)");
    QStringList names;
    for (const QFileInfo& file : QDir(m_project.path).entryInfoList({"*makefile", "*.cu", "*.cpp"}, QDir::Files))
        names << (file.suffix().isEmpty() ? LocalSystem().readText(file.filePath()).split(separator)
                                          : QStringList{file.completeBaseName()});
    names << "a.out";
    return newestProgramIn(buildFolder(),
        [&](const QFileInfo& file) { return file.lastModified() >= m_started || names.contains(file.fileName()); });
}

void ProjectBuildJob::commandEnded(const ProcessResult& result)
{
    const Command command = m_commands.takeFirst();
    if (result.succeeded() && !m_commands.isEmpty()) {
        startNext();
        return;
    }
    if (m_record)
        m_record->keep();
    Build build;
    build.output = m_log.text();
    build.cancelled = result.ending == ProcessResult::Ending::Cancelled;
    if (result.ending != ProcessResult::Ending::Exited)
        removeHalfWritten();
    if (build.cancelled) {
        build.findings << makeFinding(FindingId::ProjectCancelled);
    } else if (!result.succeeded()) {
        build.findings = diagnoseBuild(command.program, result, build.output);
        if (m_project.manifest)
            build.findings = withLinkingExplained(build.findings, build.output);
    } else if (m_choices.isTrial) {
        build.program = buildFolder();
    } else if (build.program = findProgram(); build.program.isEmpty()) {
        build.findings << makeFinding(FindingId::ProjectHasNoProgram, {buildFolder()});
    } else if (!m_project.manifest && m_project.system == BuildSystem::Make) {
        build.findings << makeFinding(FindingId::MakefileHasOwnFlags);
    }
    emit finished(build);
}

// A killed make cannot delete what it was making, and would take it for finished next time.
void ProjectBuildJob::removeHalfWritten() const
{
    removeObjects([this](const QDateTime& made) { return made >= m_started; });
}

void ProjectBuildJob::removeObjects(const std::function<bool(const QDateTime& made)>& isUnfit) const
{
    QStringList patterns{platform::isWindows ? "*.obj" : "*.o"};
    if (m_project.manifest)
        patterns << "*.d"
                 << "*.fatbin" << programFile(m_project.manifest->program);
    for (QDirIterator files(buildFolder(), patterns, QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
        if (const QFileInfo file = files.nextFileInfo(); isUnfit(file.lastModified()))
            QFile::remove(file.filePath());
}

} // namespace warpdesk
