#pragma once

#include "core/build/build.h"
#include "core/build/build_plan.h"
#include "core/project/source_state.h"
#include "core/tune/code_values.h"

#include <QDir>

#include <mutex>

namespace warpdesk {

// In two stages, so that a setting can be compiled before the harness is.
struct SettingPlan {
    BuildPlan objects;
    BuildPlan program;

    [[nodiscard]] QStringList commandLines() const { return objects.commandLines() + program.commandLines(); }
};

// Builds a project's settings in Warpdesk's cache, each from its own copy of the sources, so that many can be built at
// once and the project stays as it is. It calls the compiler directly, since a build system would take longer to set
// up than a setting takes to compile. Its functions block, and several threads may call them.
class SettingBuilder {
public:
    // Throws InputError.
    SettingBuilder(const Project& project, const SourceState& sources, const SearchSpace& space, Machine machine);

    // Compiles the harness, unless the cache has it.
    [[nodiscard]] Build buildHarness(const Profile& resolved) const;
    // Settings that differ only in their block have the same plan.
    [[nodiscard]] SettingPlan plan(qint64 setting, const Profile& resolved) const;
    // This Profile with the flags that a setting's copy of the sources needs.
    [[nodiscard]] Profile withFlagsFor(qint64 setting, const Profile& profile) const;
    [[nodiscard]] static Build build(const BuildPlan& plan);
    // The harness must have been built.
    [[nodiscard]] static Build build(const SettingPlan& plan);

private:
    // As seen from a setting's folder, since nvcc misreads some characters that the cache's own path may have.
    [[nodiscard]] QString harnessFolderFor(const Profile& resolved) const;
    [[nodiscard]] Profile withFullPaths(Profile profile) const;

    QDir m_project;
    Machine m_machine;
    CodeValues m_values;
    QList<SourceFile> m_harness;
    QList<SourceFile> m_sources;
    QByteArray m_outsideFiles; // the hashes of those that are included from beyond the project's folder
    mutable std::mutex m_mutex;
    mutable QMap<QByteArray, QString> m_harnessFolders; // by Profile, since finding one hashes the whole harness
};

} // namespace warpdesk
