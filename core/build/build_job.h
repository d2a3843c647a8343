#pragma once

#include "core/base/background.h"
#include "core/base/output_log.h"
#include "core/base/process.h"
#include "core/build/build_folder.h"
#include "core/findings/finding.h"

namespace warpdesk {

struct Build {
    QString program; // empty if the build failed or was cancelled
    QString output;
    QList<Finding> findings;
    bool cached = false;
    bool cancelled = false;
};

// Carries out one plan, compiling on every core, unless its program is in the cache.
class BuildJob : public QObject {
    Q_OBJECT

public:
    explicit BuildJob(BuildPlan plan, QObject* parent = nullptr);

    void start();
    void cancel();

signals:
    void progressed(int commandsDone, int commandCount);
    // Once, and never from within start().
    void finished(const warpdesk::Build& build);

private:
    enum class FolderState { Busy, Complete, Prepared };

    // Disk work, which may be slow, runs off this thread.
    void useFolder(const std::function<FolderState(BuildFolder&)>& work);
    void openFolder();
    void startCommands();
    void launch(const Command& command);
    void commandEnded(const Command& command, const ProcessResult& result, const QString& output);
    void finish();
    [[nodiscard]] bool isStopping() const { return !m_build.findings.isEmpty(); }

    BuildPlan m_plan;
    std::shared_ptr<BuildFolder> m_folder;
    Build m_build;
    OutputLog m_log;
    int m_started = 0;
    int m_ended = 0;
    Background m_background;
};

} // namespace warpdesk
