#pragma once

#include "core/build/build_plan.h"

#include <QLockFile>

namespace warpdesk {

// Keeps `kept` of the folders in `cache`: those in which a file was last made.
void dropOldBuilds(const QString& cache, qsizetype kept = keptBuilds);

// A plan's place in the cache, which other copies of Warpdesk may be using too. Methods throw InputError.
class BuildFolder {
public:
    explicit BuildFolder(const BuildPlan& plan);

    // Locks the folder. Gives false while another Warpdesk is building in it.
    [[nodiscard]] bool tryLock();
    [[nodiscard]] bool isComplete() const;
    // Empties the folder, writes the sources, and drops the builds that have gone unused longest.
    void prepare() const;
    // Marks the build as complete, and as the most recently used one in the cache.
    void markComplete() const;

private:
    [[nodiscard]] QString stampPath() const { return m_plan.folder + "/complete"; }

    BuildPlan m_plan;
    QLockFile m_lock;
};

} // namespace warpdesk
