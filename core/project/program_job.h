#pragma once

#include "core/base/output_log.h"
#include "core/base/process.h"
#include "core/project/project_request.h"

namespace warpdesk {

struct ProgramRequest {
    Command command;
    std::chrono::milliseconds limit = std::chrono::hours(1);
    QString sanitizer = {}; // compute-sanitizer, to run it under each of that program's tools until one finds a fault
    std::function<bool(const QString& file)> isOwnFile = {}; // for the sanitizer
    bool isEmulated = false;
    bool printsOwnFindings = false; // the emulator's stay in its output, in words
    QList<EnvironmentChange> unshownVariables = {};
    bool reportsFailedCalls = true; // whether compute-sanitizer reports CUDA calls that return an error
};

// The command that starts a project's program, with the user's arguments and input. Throws InputError.
[[nodiscard]] Command programCommandFor(const ProjectRequest& work, const QString& program);
// The same with its limit, and with only the chosen GPU in view.
[[nodiscard]] ProgramRequest programRequestFor(
    const ProjectRequest& work, const Profile& profile, const QString& program);

struct ProgramResult {
    ProcessResult ending;
    QString output;
    QList<Finding> findings;
    QList<Diagnostic> diagnostics;
};

// Runs a user's program, and works out what went wrong.
class ProgramJob : public QObject {
    Q_OBJECT

public:
    explicit ProgramJob(ProgramRequest request, QObject* parent = nullptr);

    void start();
    void cancel() { m_process.cancel(); }

signals:
    void commandStarted(const QString& shellLine);
    void lineRead(const QString& line);
    void bytesRead(const QByteArray& bytes, QProcess::ProcessChannel channel);
    // Once, and never from within start() or cancel().
    void finished(const warpdesk::ProgramResult& result);

private:
    void readLine(const QString& line);
    void print(const QString& line);
    void processEnded(const ProcessResult& ending);
    [[nodiscard]] bool hasUnnoticedAssertion() const;
    [[nodiscard]] QList<Finding> explain(const ProcessResult& ending, const QString& output) const;

    ProgramRequest m_request;
    QStringList m_sanitizerTools;
    ProgramResult m_result;
    OutputLog m_log;
    OutputLog m_sanitizerLog; // apart, so that a talkative program cannot crowd it out
    Process m_process;
};

} // namespace warpdesk
