#pragma once

#include "core/build/build_job.h"
#include "core/machine/gpu_monitor.h"
#include "core/run/run_recorder.h"

namespace warpdesk {

// A bench program that has been built already.
struct OwnProgram {
    Command command;
    QStringList buildCommands;
    QList<Finding> notes = {}; // for the Run to keep
    QString project = {};
};

struct RunRequest {
    QString builtInProgram; // the one for the Profile's type
    Lesson lesson;
    Sweep sweep;
    Machine machine;
    Profile profile;
    std::optional<int> device; // none for the CPU series alone, or for the emulator
    bool verifyOnly = false;
    std::optional<int> minimumSamples = {};
    std::chrono::milliseconds silenceLimit = std::chrono::seconds(60); // longer without an event is a hang
    bool countsAccesses = false; // for EmuDebug, which then times nothing
    std::optional<Finding> whyEmulated = {}; // for the Run to say, where the emulator stands in for a GPU unasked
    std::optional<OwnProgram> ownProgram = {};
    bool gpuOnly = false;
    bool keepsBudget = true;

    // What another machine is told. It has its own programs, and looks at itself.
    static void fields(auto& self, auto&& field)
    {
        field("lesson", self.lesson);
        field("sweep", self.sweep);
        field("profile", self.profile);
        field("device", self.device);
        field("verifyOnly", self.verifyOnly);
        field("minimumSamples", self.minimumSamples);
        field("silenceLimit", self.silenceLimit);
        field("countsAccesses", self.countsAccesses);
        field("whyEmulated", self.whyEmulated);
        field("gpuOnly", self.gpuOnly);
        field("keepsBudget", self.keepsBudget);
    }
};

[[nodiscard]] QStringList benchArguments(const RunRequest& request);

// Fills in a Run as the events arrive, on this machine or from another.
class AnyRunJob : public QObject {
    Q_OBJECT

public:
    virtual void start() = 0;
    virtual void cancel() = 0;

    [[nodiscard]] const Run& run() const { return m_run; }
    // What the compiler and the program printed.
    [[nodiscard]] virtual QString output() const = 0;

signals:
    void progressed(const warpdesk::Progress& progress);
    void runChanged();
    // What the program prints besides events.
    void lineRead(const QString& line);
    // Once, and never from within start() or cancel().
    void finished();

protected:
    AnyRunJob(RunRequest request, QObject* parent);

    RunRequest m_request;
    Run m_run;
};

// Builds the lesson if the Profile asks for that, and runs it here.
class RunJob final : public AnyRunJob {
public:
    explicit RunJob(RunRequest request, QObject* parent = nullptr);

    void start() override;
    void cancel() override;
    [[nodiscard]] QString output() const override { return m_buildOutput + m_recorder.output(); }

private:
    void build();
    void buildEnded(const Build& build);
    void measure(const Command& program);
    void watchCard();
    void finish();
    void readLine(const QString& line);

    RunRecorder m_recorder{m_run};
    QString m_buildOutput;
    BuildJob* m_buildJob = nullptr;
    GpuMonitor* m_monitor = nullptr;
    Process m_bench;
};

} // namespace warpdesk
