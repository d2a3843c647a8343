#pragma once

#include "core/base/background.h"
#include "core/run/run_job.h"
#include "core/work/nvcc_opinion.h"
#include "core/work/program_job.h"
#include "core/work/program_source.h"
#include "core/work/trace_job.h"
#include "core/work/work_result.h"

namespace warpdesk {

struct BenchProgram;

// The one path of a lesson, a project and a single file: it builds the program, runs it, and checks or traces it.
class WorkJob final : public JobOf<WorkResult> {
public:
    using Request = WorkRequest;
    static constexpr const char* kind = "work";

    explicit WorkJob(Request request);
    // A lesson has its Run from the start, so that even a failed build or connection is told as one.
    [[nodiscard]] static Result initialResult(const Request& request);

private:
    using Step = std::function<void()>;

    void begin() override;
    void skip() override;
    // Ends the job if it has been cancelled, or if `step` throws InputError.
    void attempt(const Step& step);
    void readSourcesThen(const Step& step);
    void announce(const QString& shellLine);

    void build();
    void buildEnded(const Build& build);
    void startAskingNvcc();
    // Waits for nvcc's answer, if it was asked. Ends the job instead if nvcc rejects the code.
    void afterNvcc(const Step& step);

    void useBench(const BenchProgram& bench);
    // EmuChecked cannot estimate, so a benchmark's sweep is run by a second build.
    void buildEstimatorThen(const Lesson& lesson, const Step& step);
    void measure(const Lesson& lesson, const Sweep& sweep);
    // Sweeps again with the checked program, if the estimating one stopped for a reason that the first may explain.
    [[nodiscard]] bool measureAgainWithChecks(const Run& run);
    void measured(const RunJob& job);
    void checkBenchAt(const Lesson& lesson, const Sweep& sweep, const QList<qint64>& spareSizes);
    void runProgram();
    void programEnded(const ProgramResult& ran);
    void checkOnEmulatorInstead();
    void trace(const TraceJob::Subject& subject);

    // Looks whether a good verdict is still about the files that are there, and then concludes.
    void end(const QList<Finding>& findings);
    void conclude(const QList<Finding>& findings);
    [[nodiscard]] Outcome outcomeWith(const QList<Finding>& findings) const;

    Request m_request;
    ProgramSource m_source;
    JobOf<NvccOpinion>* m_nvcc = nullptr;
    QString m_estimator; // that second build's program
    Step m_afterEstimator;
    std::optional<Finding> m_estimatorFailure;
    std::optional<Run> m_measured; // as the bench program ended, before any checks
    Background m_background{this};
};

} // namespace warpdesk
