#include "core/project/project_build.h"

#include "core/base/files.h"
#include "core/base/locations.h"
#include "core/base/short_hash.h"
#include "core/build/build_folder.h"
#include "core/build/diagnostics.h"
#include "core/build/scratch.h"
#include "core/doctor/diagnose.h"
#include "core/findings/catalogue.h"
#include "core/machine/compiler_command.h"
#include "core/profile/libraries.h"
#include "core/project/harness_cache.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace warpdesk {
namespace {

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

ProjectBuildJob::ProjectBuildJob(Project project, Profile resolved, Machine machine, BuildChoices choices)
    : m_project(project)
    , m_build{std::move(project), std::move(resolved), std::move(choices)}
    , m_machine(std::move(machine))
    , m_scratch(scratchTemplate())
{
    connect(m_process.get(), &Process::lineRead, this, [this](const QString& printed) {
        const QString line = m_copy ? m_copy->asOriginal(printed) : printed;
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
    if (m_copy && m_build.choices.isTrial)
        m_copy->remove();
}

void ProjectBuildJob::begin()
{
    attempt([this] { prepare(); });
}

void ProjectBuildJob::attempt(const std::function<void()>& step)
{
    try {
        if (isCancelled())
            finishWith({{}, {}, {makeFinding(FindingId::ProjectCancelled)}});
        else
            step();
    } catch (const InputError& error) {
        finishWith({{}, {}, {makeFinding(FindingId::ProjectUnusable, {error.message()})}});
    }
}

void ProjectBuildJob::prepare()
{
    if (const std::optional<Finding> finding = obstacle()) {
        finishWith({{}, {}, {*finding}});
    } else if (!m_build.project.system) {
        buildSingleFile();
    } else {
        requireBuildablePath(m_build.project.path, *m_build.project.system);
        m_build.started = QDateTime::currentDateTime();
        if (PlainCopy::isNeededFor(m_project))
            buildInCopy();
        else if (m_build.choices.isTrial) // whose folder is new
            startCommands();
        else
            renewDates();
    }
}

void ProjectBuildJob::buildInCopy()
{
    m_background.run([project = m_project] { return std::optional(PlainCopy(project)); },
        [this](const std::optional<PlainCopy>& copy) {
            m_copy = copy;
            m_build.project.path = copy->folder();
            emit commandStarted(changeFolderLine(copy->folder()));
            attempt([this] { startCommands(); });
        },
        [this](const QString& reason) {
            finishWith({{}, {}, {makeFinding(FindingId::ProjectUnusable, {reason})}});
        });
}

void ProjectBuildJob::renewDates()
{
    m_background.run(
        [this] {
            return std::pair(std::optional(BuildRecord(m_build.project, backend().buildFolder(m_build))),
                backend().findProgram(m_build, {}));
        },
        [this](const std::pair<std::optional<BuildRecord>, QString>& before) {
            attempt([&] {
                m_record = before.first;
                m_record->redateChangedFiles(before.second);
                startCommands();
            });
        });
}

std::optional<Finding> ProjectBuildJob::obstacle() const
{
    const Project& project = m_build.project;
    const Profile& profile = m_build.profile;
    if (std::optional<Finding> finding = project.system ? backend().unsupportedHere(m_build) : std::nullopt)
        return finding;
    if (profile.isEmulated() && !project.canBeEmulated())
        return makeFinding(
            project.kind() == ProgramKind::Driver ? FindingId::DriverApiNotEmulated : FindingId::ProjectNotEmulated);
    if (compilerOf(profile).isEmpty())
        return makeFinding(profile.isEmulated() ? FindingId::EmulatorNeedsWsl : FindingId::NvccNotFound);
    if (platform::traits.usesMsvc && profile.hostCompiler.isEmpty())
        return makeFinding(FindingId::HostCompilerMissing);
    if (const QString tool = project.system ? backend().missingTool(profile) : QString(); !tool.isEmpty())
        return makeFinding(FindingId::BuildToolMissing, {tool});
    return missingLibrary(profile, m_machine);
}

// In Warpdesk's cache, so that nothing is left beside the file.
void ProjectBuildJob::buildSingleFile()
{
    const QString cache = cacheFolder() + "/files";
    const QString& source = m_build.project.path;
    const QString folder = cache + '/' + shortHash(source.toUtf8(), 12) + '-' + m_build.profile.buildName();
    dropOldBuilds(cache);
    makeFolder(folder);
    auto* job = new FileBuildJob(makeFileBuild({source}, folder + "/program"), m_build.profile, m_machine);
    forwardOutputOf(*job);
    for (const QString& line : job->command().shellLines())
        emit commandStarted(line);
    startChild(job, [this](const BuildJob& ended) { finishWith(ended.result()); });
}

void ProjectBuildJob::startCommands()
{
    removeOutdatedProgram();
    if (m_build.profile.isEmulated()) { // objects that an earlier Warpdesk compiled do not fit this one's runtime
        const QDateTime installed = QFileInfo(emulatorCompiler()).metadataChangeTime();
        removeObjects([&](const QDateTime& made) { return made < installed; });
    }
    m_commands = backend().prepare(m_build);
    startNext();
}

void ProjectBuildJob::startNext()
{
    if (m_commands.size() > 1) {
        launch();
        return;
    }
    const auto show = m_background.relay<QString>([this](const QString& line) { emit lineRead(line); });
    m_background.run([build = m_build, show] { return useCachedHarness(build, show); },
        [this](bool /*isUsed*/) { attempt([this] { launch(); }); });
}

void ProjectBuildJob::launch()
{
    Command& command = m_commands.first();
    keepTemporariesIn(m_scratch.path(), command); // so that Cancel leaves nothing behind
    for (const QString& line :
        std::exchange(m_isSetUpShown, true) ? QStringList{command.toShell()} : command.shellLines())
        emit commandStarted(line);
    m_process->start(command, std::chrono::hours(1));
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
    if (result.ending != ProcessResult::Ending::Exited)
        removeHalfWritten();
    if (result.ending == ProcessResult::Ending::Cancelled) {
        build.findings << makeFinding(FindingId::ProjectCancelled);
    } else if (!result.succeeded()) {
        build.findings = diagnose(command, result, build.output);
    } else if (m_build.choices.isTrial) {
        build.program = backend().buildFolder(m_build);
    } else if (build.program = backend().findProgram(m_build, build.output); build.program.isEmpty()) {
        build.findings << makeFinding(FindingId::ProjectHasNoProgram, {backend().buildFolder(m_build)});
    } else {
        build.findings = backend().notesOnProgram(m_build);
    }
    if (m_copy) {
        emit commandStarted(changeFolderLine(m_project.path));
        build.findings << makeFinding(FindingId::BuiltInPlainCopy, {m_project.path, m_copy->folder()});
    }
    finishWith(build);
}

QList<Finding> ProjectBuildJob::diagnose(
    const Command& command, const ProcessResult& result, const QString& output) const
{
    const QList<Finding> findings = diagnoseBuild(command.program, result, output);
    return findPastedText(output, [this](const QString& file) { return m_project.locate(file); })
        + (m_project.manifest ? withLinkingExplained(findings, output) : findings);
}

// If the build file now names another program, the old one must not be run in its place.
void ProjectBuildJob::removeOutdatedProgram() const
{
    const QFileInfo program(backend().namedProgram(m_build));
    const QFileInfo buildFile(m_build.project.path + '/' + backend().mainBuildFile(m_build.project.path));
    if (program.exists() && buildFile.lastModified() > program.lastModified())
        QFile::remove(program.filePath());
}

// A killed make cannot delete what it was making, and would take it for finished next time.
void ProjectBuildJob::removeHalfWritten() const
{
    removeObjects([this](const QDateTime& made) { return made >= m_build.started; });
}

void ProjectBuildJob::removeObjects(const std::function<bool(const QDateTime& made)>& isUnfit) const
{
    QStringList patterns{QString("*.") + platform::traits.objectSuffix};
    if (m_build.project.manifest)
        patterns << "*.d"
                 << "*.fatbin" << programFile(m_build.project.manifest->program);
    for (QDirIterator files(backend().buildFolder(m_build), patterns, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();)
        if (const QFileInfo file = files.nextFileInfo(); isUnfit(file.lastModified()))
            QFile::remove(file.filePath());
}

} // namespace warpdesk
