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

constexpr qsizetype keptSettingBuilds = 256;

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

Profile SettingBuilder::withFlagsFor(qint64 setting, const Profile& profile, const Profile& built) const
{
    Profile flagged = withFullPaths(profile);
    flagged.extraFlags = m_values.flagsFor(setting, flagged.extraFlags) << "-I" + harnessFolderFor(built);
    if (!m_outsideFiles.isEmpty()) // so that "../common.h" is still found
        flagged.extraFlags << "-I" + m_project.path();
    return flagged;
}

BuildPlan SettingBuilder::plan(qint64 setting, const Profile& resolved) const
{
    const Profile profile = withFlagsFor(setting, resolved, resolved);
    QList<SourceFile> sources = m_sources;
    for (const TextFile& file : m_values.filesFor(setting, false))
        if (const auto copy = std::ranges::find(sources, m_project.relativeFilePath(file.path()), &SourceFile::path);
            copy != sources.end())
            copy->contents = file.bytes();
    QByteArray key = m_outsideFiles + json::compact(json::write(profile).toObject());
    for (const SourceFile& source : std::as_const(sources))
        key += source.path.toUtf8() + '\0' + source.contents;

    QStringList compiled;
    for (const SourceFile& source : std::as_const(sources))
        if (!source.path.contains('/'))
            compiled << source.path;
    QStringList objects;
    for (const char* source : {"/harness/all.cpp", "/harness/all.cu"})
        objects << objectOf(harnessFolderFor(resolved) + source, resolved);
    BuildPlan plan
        = planProgram(settingsFolder() + '/' + shortHash(key, 16), "program", compiled, objects, profile, m_machine);
    plan.sources = sources;
    plan.keptBeside = keptSettingBuilds;
    return plan;
}

Build SettingBuilder::build(const BuildPlan& plan)
{
    CachedBuildJob job(plan);
    job.wait();
    return job.result();
}

} // namespace warpdesk
