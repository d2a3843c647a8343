#pragma once

#include "core/project/program_job.h"
#include "core/project/project_build.h"
#include "core/run/bench_program.h"
#include "core/run/run_job.h"

namespace warpdesk {

enum class Task { Build, Run, Check };

// What the user gives a program.
struct ProgramInput {
    QString arguments; // as typed
    QString text; // its standard input
    QString sizes; // for a bench program, like the next; empty for its own
    QString blockSizes;

    bool operator==(const ProgramInput&) const = default;

    static void fields(auto& self, auto&& field)
    {
        field("arguments", self.arguments);
        field("text", self.text);
        field("sizes", self.sizes);
        field("blockSizes", self.blockSizes);
    }
};

// Throws InputError for what can be told to be wrong before anything is built.
void requireUsable(const ProgramInput& input);

struct ProjectRequest {
    Project project;
    Task task = Task::Build;
    BuildType type = BuildType::Release; // Check takes it only for the side, and picks the type that suits
    std::optional<Profiles> profiles = {}; // none builds by the manifest as it is, and needs no Machine
    Machine machine = {};
    std::optional<int> device = {};
    ProgramInput input = {};
    QStringList arguments = {}; // further ones, already split
    std::optional<QByteArray> inputBytes = {}; // further input, which need not be text
    bool sharesTerminal = false; // a plain program reads this one's standard input, and words its own Findings
    std::optional<std::chrono::seconds> timeout = {};
    bool verifyOnly = false;
    std::optional<int> minimumSamples = {};
    std::optional<Finding> whyEmulated = {};
};

struct ProjectResult {
    Outcome outcome = Outcome::Running;
    Profile profile;
    QString program; // empty unless it was built
    QStringList commands;
    QString buildOutput;
    QString output; // the program's
    std::optional<int> exitCode; // of a plain program that ran to its end
    QList<Finding> findings;
    QList<Diagnostic> diagnostics; // with the Findings among them, and with full paths where the file is there

    [[nodiscard]] bool hasWarning() const
    {
        return std::ranges::count(diagnostics, Severity::Warning, &Diagnostic::severity) > 0;
    }
};

// Brings a project's settings up to date and builds it, then runs or checks its program.
class ProjectJob : public QObject {
    Q_OBJECT

public:
    explicit ProjectJob(ProjectRequest request, QObject* parent = nullptr);

    void start();
    void cancel();

    [[nodiscard]] const ProjectResult& result() const { return m_result; }
    // How it ended, in a few words.
    [[nodiscard]] QString summary() const;
    // Of a bench program that has been started; otherwise null.
    [[nodiscard]] const Run* run() const { return m_runJob != nullptr ? &m_runJob->run() : nullptr; }

signals:
    // A total of 0 means that the end is not known.
    void progressed(const QString& text, int done, int total);
    void commandStarted(const QString& shellLine);
    void lineRead(const QString& line);
    // In place of lineRead, from a program that shares the terminal.
    void bytesRead(const QByteArray& bytes, QProcess::ProcessChannel channel);
    void runChanged();
    // Once, and never from within start() or cancel().
    void finished();

private:
    void chooseProfile();
    void chooseChecker();
    void build();
    void buildEnded(const Build& build);
    void useBench(const BenchProgram& bench);
    void measure(const Lesson& lesson, const Sweep& sweep);
    void runEnded();
    void checkSolution();
    [[nodiscard]] QString exerciseSummary() const;
    void runProgram(const QStringList& firstArguments);
    [[nodiscard]] Command programCommand() const;
    void announce(const QString& shellLine);
    // Ends the job if `step` throws InputError.
    void attempt(const std::function<void()>& step);
    void finish(const QList<Finding>& findings);
    [[nodiscard]] Outcome outcomeOf(const QList<Finding>& findings) const;

    ProjectRequest m_request;
    ProjectResult m_result;
    QString m_sanitizer;
    QList<qint64> m_checkedSizes; // of a bench program
    bool m_isCancelled = false;
    ProjectBuildJob* m_buildJob = nullptr;
    ProgramJob* m_programJob = nullptr;
    RunJob* m_runJob = nullptr;
    Background m_background;
};

} // namespace warpdesk
