#pragma once

#include "core/base/background.h"
#include "core/run/run_job.h"
#include "core/trace/trace.h"
#include "core/work/program_job.h"

#include <QTemporaryDir>

#include <variant>

namespace warpdesk {

// Says what keeps the request's machine from tracing, as far as that can be told before anything is built.
[[nodiscard]] std::optional<Finding> whyNotTraced(const WorkRequest& work);

struct TraceResult {
    std::optional<Trace> trace; // none if nothing was recorded
    QString output;
    std::optional<int> exitCode; // of a plain program that ran to its end
    QList<Diagnostic> diagnostics;
};

// Runs a plain program or a bench program with the tracer in it, and makes a Trace however the program ends. With
// a card, the emulator writes the tracer's log instead.
class TraceJob final : public JobOf<TraceResult> {
public:
    using Subject = std::variant<ProgramRequest, RunRequest>;

    TraceJob(WorkRequest work, Profile profile, Subject subject);

private:
    void begin() override;
    [[nodiscard]] QList<EnvironmentChange> tracerVariables() const;
    void run(ProgramRequest request);
    void run(RunRequest request);
    void startClockWith(const Job& program);
    void collect(const Job& ended);
    void conclude(Trace trace, QList<Finding> findings);

    WorkRequest m_work;
    Profile m_profile;
    Subject m_subject;
    QTemporaryDir m_logs;
    QDateTime m_started;
    Nanoseconds m_start{}; // on the steady clock, which is the tracer's
    Background m_background{this};
};

} // namespace warpdesk
