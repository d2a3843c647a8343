#pragma once

#include "core/base/background.h"
#include "core/base/output_log.h"
#include "core/build/build.h"
#include "core/build/build_folder.h"
#include "core/job/job_pool.h"

namespace warpdesk {

// Carries out a BuildPlan, compiling on every core, unless its program is in the cache already.
class CachedBuildJob final : public BuildJob {
public:
    explicit CachedBuildJob(BuildPlan plan);

private:
    enum class FolderState { Busy, Complete, Prepared };

    void begin() override;
    // Disk work, which may be slow, runs off this thread.
    void useFolder(const std::function<FolderState(BuildFolder&)>& work);
    void openFolder();
    void launch(const Command& command);
    void commandEnded();
    void reportProgress();
    void conclude();

    BuildPlan m_plan;
    std::shared_ptr<BuildFolder> m_folder;
    QList<Finding> m_failure;
    OutputLog m_log;
    int m_ended = 0;
    JobPool m_commands{QThread::idealThreadCount(), this};
    Background m_background{this};
};

} // namespace warpdesk
