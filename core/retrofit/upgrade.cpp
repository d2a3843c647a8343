#include "core/retrofit/upgrade.h"

#include "core/base/tr.h"
#include "core/retrofit/cmake_script.h"
#include "core/retrofit/retarget.h"
#include "core/retrofit/retrofitter.h"
#include "core/retrofit/vcxproj.h"

#include <QDir>
#include <QRegularExpression>
#include <QThread>

namespace warpdesk {
namespace {

constexpr qsizetype maxSurveyedFiles = 200'000;

// Copies of CMake's and NVIDIA's own files hold tables of every version, and build folders are made again.
bool isLeftAlone(const QFileInfo& entry)
{
    static const QRegularExpression vendored(R"(\A(CMakeFiles|FindCUDA(Toolkit)?(\.cmake)?|select_compute_arch\.cmake)"
                                             R"(|cmake_install\.cmake|CUDA [\d.]+\..*)\z)");
    const auto has = [&](const char* name) { return QFile::exists(entry.filePath() + '/' + name); };
    return vendored.match(entry.fileName()).hasMatch()
        || (entry.isDir()
            && ((has("CMakeCache.txt") && !has("CMakeLists.txt")) || has("conda-meta") || has("pyvenv.cfg")
                || has("bin/nvcc")));
}

void collect(const QString& folder, QStringList& paths, qsizetype& seen)
{
    for (const QFileInfo& entry : QDir(folder).entryInfoList(QDir::Dirs | QDir::Files | QDir::NoDotAndDotDot)) {
        if (++seen > maxSurveyedFiles)
            throw InputError(
                Tr::tr("There are over %1 files to search. Name the project's own folder.").arg(maxSurveyedFiles));
        if (QThread::currentThread()->isInterruptionRequested())
            throw InputError(Tr::tr("Cancelled."));
        if (entry.isSymLink() || isLeftAlone(entry))
            continue;
        if (entry.isDir())
            collect(entry.filePath(), paths, seen);
        else
            paths << entry.filePath();
    }
}

QStringList includedBy(Draft& draft, const QString& path)
{
    static const QRegularExpression include(R"(\binclude[ \t(]+"?(?:\$\$PWD/|\$\{CMAKE_\w+_DIR\}/)?(\.\./[\w./+-]+))",
        QRegularExpression::CaseInsensitiveOption);
    const std::optional<Dialect> dialect = dialectOf(path);
    QStringList paths;
    if (dialect && dialect != Dialect::Cpp && dialect != Dialect::Script)
        for (const auto& match : withoutComments(draft.file(path), *dialect).matches(include))
            paths << QDir::cleanPath(QFileInfo(path).dir().filePath(match.decoded(1)));
    return paths;
}

QStringList filesOf(Draft& draft)
{
    const std::optional<BuildSystem> system = draft.plan.project.system;
    const Retrofitter own = system ? retrofitterOf(*system) : Retrofitter();
    QStringList paths;
    qsizetype seen = 0;
    collect(draft.plan.project.path, paths, seen);
    // A build file stands for its own system alone, and a project that Warpdesk made follows its Profile.
    const bool isWarpdesks = QFile::exists(draft.plan.project.path + '/' + manifestName);
    if (QFileInfo(draft.request.project).isFile() || isWarpdesks) {
        paths.removeIf([&](const QString& path) {
            const std::optional<Dialect> dialect = dialectOf(path);
            return !dialect
                || (dialect != Dialect::Cpp
                    && (isWarpdesks || !own.dialects.contains(*dialect) || own.listedFiles != nullptr));
        });
    }
    if (isWarpdesks)
        draft.plan.project.system.reset();
    else if (system)
        paths << (own.listedFiles != nullptr ? own.listedFiles(draft) : QStringList{draft.buildFile});
    // Each once, though a link may lead to it too. The list grows by what is included from above.
    QStringList distinct;
    QSet<QString> targets;
    for (qsizetype index = 0; index < paths.size(); ++index) {
        const QString path = paths[index];
        if (const QString target = QFileInfo(path).canonicalFilePath();
            QFileInfo(target).isFile() && !targets.contains(target)) {
            targets << target;
            distinct << path;
            paths << includedBy(draft, path);
        }
    }
    return distinct;
}

void upgradeProjectFile(Draft& draft, const BuildFile& each)
{
    const QString& path = each.file->path();
    if (path.endsWith(".vcxproj", Qt::CaseInsensitive) && Vcxproj(draft, path).hasCuda()) {
        raiseToolset(draft, path, Platforms::All);
        addX64(draft, path);
    }
    const std::optional<Cmake>& cmake = draft.request.machine.cmake;
    if (each.dialect == Dialect::Cmake && cmake && cmake->version.majorVersion() >= 4 && allowCmake4(*each.file))
        draft.note(FindingId::Cmake4Admitted);
}

} // namespace

ByteText BuildFile::settings() const
{
    if (m_read != file->text()) {
        m_read = file->text();
        m_settings = settingsIn(*file, dialect, m_toolkit);
    }
    return m_settings;
}

void upgrade(Draft& draft)
{
    upgradeHarness(draft);
    QList<BuildFile> buildFiles;
    QStringList sources;
    for (const QString& path : filesOf(draft)) {
        const std::optional<Dialect> dialect = dialectOf(path);
        if (dialect == Dialect::Cpp)
            sources << path;
        else if ((dialect || path == draft.buildFile) && !isGenerated(draft.file(path)))
            buildFiles.append({draft.file(path), dialect.value_or(Dialect::Make), draft.tools.release()});
    }
    const SourceSurvey survey = upgradeRemovedApis(draft, sources);
    if (buildFiles.isEmpty() && !survey.usesCuda)
        throw InputError(Tr::tr("%1 has no build file and no CUDA source.").arg(draft.plan.project.path));
    upgradeToolkitVersion(draft, buildFiles);
    upgradeArchitectures(draft, buildFiles);
    upgradeFlags(draft, buildFiles, survey.usesThrust);
    for (const BuildFile& each : std::as_const(buildFiles))
        upgradeProjectFile(draft, each);

    const auto forHand = std::ranges::count(draft.plan.removedUses, false, &RemovedUse::isRenamed);
    if (forHand > 0)
        draft.note(FindingId::RemovedApisRemain, {QString::number(forHand)});
    else if (!draft.isChanged())
        draft.note(
            survey.usesCuda ? FindingId::NothingStale : FindingId::NoCudaToUpgrade, {draft.tools.release().toString()});
}

QString assignmentTo(const QStringList& namePatterns)
{
    return R"((?:-D|(?<![\w${/])(?<!\$\())(?:)" + namePatterns.join('|')
        + R"()(?::[A-Z]+)?"?(?:[ \t]*(?:[:?+*]*=|:(?=\s*")|(?:[^<>\n=]*="[^"]*")?>)[ \t]*|\s+)["']?)";
}

QStringList variablesAfter(const QString& prefixPattern, const QList<BuildFile>& files)
{
    return namesMatching(prefixPattern + R"(\$+[({]?(\w+))", files);
}

QStringList namesMatching(const QString& pattern, const QList<BuildFile>& files)
{
    const QRegularExpression use(pattern);
    QStringList names;
    for (const BuildFile& each : files)
        for (const auto& match : each.settings().matches(use))
            names << match.decoded(match.lastGroup());
    names.removeDuplicates();
    return names;
}

} // namespace warpdesk
