#include "core/project/harness_cache.h"

#include "core/base/files.h"
#include "core/base/locations.h"
#include "core/base/short_hash.h"
#include "core/build/cached_build.h"
#include "core/build/scratch.h"
#include "core/machine/search.h"
#include "core/project/harness_copy.h"
#include "core/project/project_settings.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace warpdesk {
namespace {

constexpr std::array compiledHarnessFiles{"harness/all.cpp", "harness/all.cu"};

// With these flags an object depends on files, or on a CPU, that the cache's key does not cover.
bool hasUncacheableFlags(const Profile& profile)
{
    static const QRegularExpression uncacheable(R"(\B-I|include|isystem|optf|options-file|@|native)");
    return profile.extraFlags.join(' ').contains(uncacheable);
}

// Tells the tools apart without running them, since an upgrade leaves their paths the same.
QByteArray toolStamps(const Profile& profile)
{
    QStringList paths{compilerOf(profile), profile.hostCompiler};
    if (profile.hostCompiler.isEmpty()) // all that may be chosen, since the first may be a wrapper around a later one
        for (const QString& folder : foldersIn(LocalSystem(), "PATH") + QStringList{folderOf(compilerOf(profile))})
            for (const char* name : {"/gcc", "/g++", "/clang++", "/c++"})
                paths << folder + name;
    if (profile.isEmulated())
        for (QDirIterator headers(helperProgram("emulator"), {"*.h"}, QDir::Files, QDirIterator::Subdirectories);
             headers.hasNext();)
            paths << headers.next();
    QStringList stamps;
    for (const QString& path : std::as_const(paths))
        if (const QFileInfo file(QFileInfo(path).canonicalFilePath()); file.exists())
            stamps << QString("%1 %2 ").arg(file.size()).arg(file.lastModified().toMSecsSinceEpoch()) + file.filePath();
    stamps.removeDuplicates();
    for (const char* name : {"CPATH", "CPLUS_INCLUDE_PATH"})
        stamps << qEnvironmentVariable(name);
    return stamps.join('\n').toUtf8();
}

QString objectPath(const ObjectLayout& layout, const QString& source)
{
    return layout.workingFolder + '/' + layout.objectFolder + '/' + source + ".o";
}

// Whether make would compile any of the harness.
bool lacksHarnessObjects(const Project& project, const ObjectLayout& layout)
{
    QStringList inputs;
    for (const Setting& setting : project.manifest.value().settings)
        inputs << setting.file;
    for (const SourceFile& file : harnessFiles())
        inputs << file.path;
    QDateTime newest;
    for (const QString& input : std::as_const(inputs))
        newest = std::max(newest, QFileInfo(project.path + '/' + input).lastModified());
    return std::ranges::any_of(compiledHarnessFiles, [&](const char* source) {
        const QFileInfo object(objectPath(layout, source));
        return !object.exists() || object.lastModified() < newest;
    });
}

// The dependency file goes first, so that a kill cannot leave an object that an edit would not outdate.
void copyHarnessObjects(const BuildPlan& plan, const Project& project, const ObjectLayout& layout)
{
    QStringList prerequisites;
    for (const SourceFile& file : plan.sources)
        if (QFile::exists(project.path + '/' + file.path))
            prerequisites << QDir(layout.workingFolder).relativeFilePath(project.path + '/' + file.path);
    for (const QString source : compiledHarnessFiles) {
        const QString object = objectPath(layout, source);
        const QString rule = layout.objectFolder + '/' + source + ".o: " + prerequisites.join(' ') + '\n';
        makeFolder(folderOf(object));
        writeFile(object + ".d", (rule + prerequisites.join(":\n") + ":\n").toUtf8()); // as -MP writes it
        copyFile(plan.folder + '/' + source + ".o", object);
    }
}

} // namespace

QString harnessCacheFolder()
{
    return plainCacheFolder() + "/harness";
}

BuildPlan planHarnessBuild(const Profile& profile, const QList<SourceFile>& harness)
{
    BuildPlan plan;
    plan.sources = harness;
    QByteArray key = toolStamps(profile);
    for (const SourceFile& source : std::as_const(plan.sources))
        key += source.contents;
    for (const char* source : compiledHarnessFiles)
        key += compileInFolder({}, profile, source).toShell().toUtf8();
    plan.folder = harnessCacheFolder() + '/' + profile.buildName() + '-' + shortHash(key, 16);
    const QStringList objects = plan.addCompiles({compiledHarnessFiles.begin(), compiledHarnessFiles.end()}, profile);
    plan.program = plan.folder + '/' + objects.last();
    return plan;
}

bool useCachedHarness(const BuildContext& build, const std::function<void(const QString&)>& show)
{
    const Project& project = build.project;
    if (project.kind() != ProgramKind::Bench)
        return false;
    // The build files follow the manifest, but for what a build's command can tell them.
    BuildContext own{project, project.manifest.value().resolved.forType(build.profile.type)};
    own.profile.estimates = build.profile.estimates;
    if (own.profile.isEmulated() && own.profile.targets.isEmpty())
        own.profile.targets = build.profile.targets;
    try {
        const std::optional<ObjectLayout> layout = backendOf(project.system.value()).objectLayout(own);
        if (!layout || !lacksHarnessObjects(project, *layout) || hasUncacheableFlags(own.profile)
            || !hasCurrentHarness(project) || hasEditedBuildFiles(project))
            return false;
        const BuildPlan plan = planHarnessBuild(own.profile, harnessFiles());
        if (!QFile::exists(plan.program))
            std::ranges::for_each(plan.commandLines(), show);
        CachedBuildJob job(plan);
        job.wait();
        if (job.result().program.isEmpty())
            return false;
        copyHarnessObjects(plan, project, *layout);
        return true;
    } catch (const InputError&) {
        return false;
    }
}

} // namespace warpdesk
