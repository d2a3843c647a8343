#pragma once

#include "core/project/bench_check.h"
#include "core/project/nvcc_opinion.h"
#include "core/project/project_build.h"
#include "core/project/project_request.h"
#include "core/run/bench_program.h"
#include "core/run/run_job.h"

namespace warpdesk {

// Builds a project, then runs or checks its program, on this machine or on another.
class AnyProjectJob : public QObject {
    Q_OBJECT

public:
    virtual void start() = 0;
    virtual void cancel() = 0;

    [[nodiscard]] const ProjectResult& result() const { return m_result; }
    // The bytes that the result is about. Empty if it ended before it had read them.
    [[nodiscard]] const SourceState& sources() const { return m_sources; }
    [[nodiscard]] QString summary() const { return summarise(m_result, run()); }
    // Of a bench program that has been started; otherwise null. It is running until the whole job has ended, since
    // checks may follow the measuring.
    [[nodiscard]] virtual const Run* run() const = 0;

signals:
    void progressed(const warpdesk::Progress& progress);
    void commandStarted(const QString& shellLine);
    void lineRead(const QString& line);
    // In place of lineRead, from a program that shares the terminal.
    void bytesRead(const QByteArray& bytes, QProcess::ProcessChannel channel);
    void runChanged();
    // Once, and never from within start() or cancel().
    void finished();

protected:
    AnyProjectJob(ProjectRequest request, QObject* parent);

    ProjectRequest m_request;
    ProjectResult m_result;
    SourceState m_sources;
};

// A job on this machine. It first brings the project's settings and its harness up to date.
class ProjectJob final : public AnyProjectJob {
public:
    explicit ProjectJob(ProjectRequest request, QObject* parent = nullptr);

    void start() override;
    void cancel() override;
    [[nodiscard]] const Run* run() const override;

private:
    void prepare();
    void readSourcesThen(const std::function<void()>& step);
    void takePrebuilt();
    void chooseProfile();
    void chooseChecker();
    void build();
    void startAskingNvcc();
    // Once nvcc has answered, if it was asked. Ends the job instead if it rejects the code.
    void afterNvcc(const std::function<void()>& step);
    void buildEnded(const Build& build);
    void useBench(const BenchProgram& bench);
    void measure(const Lesson& lesson, const Sweep& sweep);
    void runEnded();
    void checkBenchAt(const Lesson& lesson, const Sweep& sweep, const QList<qint64>& spareSizes);
    void runProgram();
    void programEnded(const ProgramResult& ran);
    void announce(const QString& shellLine);
    // Ends the job if `step` throws InputError.
    void attempt(const std::function<void()>& step);
    // First looks whether a good verdict is still about the files that are there.
    void finish(const QList<Finding>& findings);
    void conclude(const QList<Finding>& findings);
    [[nodiscard]] Outcome outcomeOf(const QList<Finding>& findings) const;

    bool m_isCancelled = false;
    Profiles m_resolved;
    bool m_awaitsNvcc = false;
    NvccOpinion m_opinion;
    std::function<void()> m_afterNvcc;
    ProjectBuildJob* m_buildJob = nullptr;
    ProgramJob* m_programJob = nullptr;
    RunJob* m_runJob = nullptr;
    std::optional<Run> m_checkedRun; // from when the measuring has ended
    Background m_background;
};

} // namespace warpdesk
