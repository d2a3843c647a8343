#include "core/tune/setting_builder.h"

#include "core/base/files.h"
#include "core/base/short_hash.h"
#include "core/build/cached_build.h"
#include "core/build/scratch.h"
#include "core/machine/search.h"
#include "core/project/harness_cache.h"
#include "core/project/harness_copy.h"
#include "core/project/own_files.h"

namespace warpdesk {
namespace {

constexpr qsizetype keptSettingFolders = qsizetype{2} * 256; // each setting has two

QString settingsFolder()
{
    return plainCacheFolder() + "/tuning";
}

} // namespace

SettingBuilder::SettingBuilder(
    const Project& project, const SourceState& sources, const SearchSpace& space, Machine machine)
    : m_project(project.path)
    , m_machine(std::move(machine))
    , m_values(project, space)
    , m_harness(hasCurrentHarness(project) ? harnessFiles() : filesIn(project.path + "/harness", "harness/"))
{
    for (const QString& path : benchmarkSourcesOf(project))
        m_sources.append({m_project.relativeFilePath(path), readFile(path)});
    for (const auto& [path, hash] : sources.asKeyValueRange())
        if (!isInside(path, project.path))
            m_outsideFiles += hash.toUtf8();
}

// The commands do not run in the project's folder, which is what a relative path in a flag starts from.
Profile SettingBuilder::withFullPaths(Profile profile) const
{
    for (QString& flag : profile.extraFlags)
        if (const auto named = asPathFlag(flag); named && m_project.exists(named->path))
            flag = named->option + m_project.absoluteFilePath(named->path);
    return profile;
}

Build SettingBuilder::buildHarness(const Profile& resolved) const
{
    return build(planHarnessBuild(withFullPaths(resolved), m_harness));
}

QString SettingBuilder::harnessFolderFor(const Profile& resolved) const
{
    const std::scoped_lock lock(m_mutex);
    QString& folder = m_harnessFolders[storeProfile(resolved)];
    if (folder.isEmpty())
        folder = planHarnessBuild(withFullPaths(resolved), m_harness).folder;
    return QDir(settingsFolder() + "/any").relativeFilePath(folder);
}

Profile SettingBuilder::withFlagsFor(qint64 setting, const Profile& profile) const
{
    Profile flagged = withFullPaths(profile);
    flagged.extraFlags = m_values.flagsFor(setting, flagged.extraFlags);
    if (!m_outsideFiles.isEmpty()) // so that "../common.h" is still found
        flagged.extraFlags << "-I" + m_project.path();
    return flagged;
}

SettingPlan SettingBuilder::plan(qint64 setting, const Profile& resolved) const
{
    const Profile profile = withFlagsFor(setting, resolved);
    QList<SourceFile> sources = m_sources;
    for (const TextFile& file : m_values.filesFor(setting, false))
        if (const auto copy = std::ranges::find(sources, m_project.relativeFilePath(file.path()), &SourceFile::path);
            copy != sources.end())
            copy->contents = file.bytes();
    QByteArray key
        = m_outsideFiles + harnessFolderFor(resolved).toUtf8() + json::compact(json::write(profile).toObject());
    for (const SourceFile& source : std::as_const(sources))
        key += source.path.toUtf8() + '\0' + source.contents;

    const QString name = shortHash(key, 16);
    QStringList paths;
    for (const SourceFile& source : std::as_const(sources))
        if (!source.path.contains('/'))
            paths << source.path;
    SettingPlan plan;
    plan.objects.folder = settingsFolder() + '/' + name;
    plan.objects.sources = sources;
    std::ranges::remove_copy_if(m_harness, std::back_inserter(plan.objects.sources), isCompiled, &SourceFile::path);
    QStringList objects;
    for (const char* source : {"/harness/all.cpp", "/harness/all.cu"})
        objects << objectOf(harnessFolderFor(resolved) + source, resolved);
    for (const QString& object : plan.objects.addCompiles(paths, profile)) {
        plan.objects.program = plan.objects.folder + '/' + object;
        objects << "../" + name + '/' + object;
    }
    plan.program.folder = plan.objects.folder + "-linked";
    plan.program.addLink("program", objects, profile, m_machine);
    plan.objects.keptBeside = plan.program.keptBeside = keptSettingFolders;
    return plan;
}

Build SettingBuilder::build(const SettingPlan& plan)
{
    const Build compiled = build(plan.objects);
    return compiled.program.isEmpty() ? compiled : build(plan.program);
}

Build SettingBuilder::build(const BuildPlan& plan)
{
    CachedBuildJob job(plan);
    job.wait();
    return job.result();
}

} // namespace warpdesk
