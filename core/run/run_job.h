#pragma once

#include "core/job/job.h"
#include "core/machine/gpu_monitor.h"
#include "core/run/run_options.h"
#include "core/run/run_recorder.h"

namespace warpdesk {

// A bench program that has been built, and what it is to measure.
struct RunRequest {
    Command program;
    Lesson lesson;
    Sweep sweep;
    Machine machine;
    Profile profile;
    std::optional<int> device; // none for the CPU series alone, or for the emulator
    RunOptions options = {};
    std::optional<Finding> whyEmulated = {}; // for the Run to say, where the emulator stands in for a GPU unasked
    QList<Finding> notes = {}; // from the build, for the Run to keep
    QStringList buildCommands = {};
    QString project = {}; // its name, if the program is the user's own
    QList<EnvironmentChange> unshownVariables = {};
    std::optional<Card> card = {}; // to estimate times for, if the program was built to do so
};

[[nodiscard]] QStringList benchArguments(const RunRequest& request);
[[nodiscard]] Command benchCommand(const RunRequest& request);
// The Run as it is before the program has said anything.
[[nodiscard]] Run emptyRun(const RunRequest& request);

// Starts a bench program on this machine, and fills in a Run as its events arrive.
class RunJob final : public JobOf<Run> {
public:
    explicit RunJob(RunRequest request);

    // What the program printed besides events.
    [[nodiscard]] QString output() const { return m_recorder.output(); }

private:
    void begin() override;
    void watchCard();
    void readLine(const QString& line);
    void programEnded(const ProcessResult& ending);

    RunRequest m_request;
    RunRecorder m_recorder{m_result};
    GpuMonitor* m_monitor = nullptr;
    Process m_bench{this};
};

} // namespace warpdesk
