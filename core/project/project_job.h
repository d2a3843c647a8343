#pragma once

#include "core/project/program_job.h"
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
    [[nodiscard]] QString summary() const { return summarise(m_result, run()); }
    // Of a bench program that has been started; otherwise null. At the end it has the whole job's Findings and outcome,
    // since a check may follow the measuring.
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
};

// Here. It first brings the project's settings up to date.
class ProjectJob final : public AnyProjectJob {
public:
    explicit ProjectJob(ProjectRequest request, QObject* parent = nullptr);

    void start() override;
    void cancel() override;
    [[nodiscard]] const Run* run() const override;

private:
    void takePrebuilt();
    void chooseProfile();
    void chooseChecker();
    void build();
    void buildEnded(const Build& build);
    void useBench(const BenchProgram& bench);
    void measure(const Lesson& lesson, const Sweep& sweep);
    void runEnded();
    void checkSolution();
    void runProgram(const QStringList& firstArguments);
    [[nodiscard]] Command programCommand() const;
    void announce(const QString& shellLine);
    // Ends the job if `step` throws InputError.
    void attempt(const std::function<void()>& step);
    void finish(const QList<Finding>& findings);
    [[nodiscard]] Outcome outcomeOf(const QList<Finding>& findings) const;

    bool m_isCancelled = false;
    ProjectBuildJob* m_buildJob = nullptr;
    ProgramJob* m_programJob = nullptr;
    RunJob* m_runJob = nullptr;
    std::optional<Run> m_finalRun;
    Background m_background;
};

} // namespace warpdesk
