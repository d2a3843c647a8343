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
};

[[nodiscard]] QStringList benchArguments(const RunRequest& request);

// Builds the lesson if the Profile asks for that, runs it, and fills in a Run as the events arrive.
class RunJob : public QObject {
    Q_OBJECT

public:
    explicit RunJob(RunRequest request, QObject* parent = nullptr);

    void start();
    void cancel();

    [[nodiscard]] const Run& run() const { return m_run; }
    // What the compiler and the program printed.
    [[nodiscard]] QString output() const { return m_buildOutput + m_recorder.output(); }

signals:
    void progressed(const warpdesk::Progress& progress);
    void runChanged();
    // What the program prints besides events.
    void lineRead(const QString& line);
    // Once, and never from within start() or cancel().
    void finished();

private:
    void build();
    void buildEnded(const Build& build);
    void measure(const Command& program);
    void watchCard();
    void finish();
    void readLine(const QString& line);

    RunRequest m_request;
    Run m_run;
    RunRecorder m_recorder{m_run};
    QString m_buildOutput;
    BuildJob* m_buildJob = nullptr;
    GpuMonitor* m_monitor = nullptr;
    Process m_bench;
};

[[nodiscard]] QString describeProgress(const Progress& progress, const Sweep& sweep);
[[nodiscard]] QString describeEnding(Outcome outcome, Seconds elapsed);

} // namespace warpdesk
