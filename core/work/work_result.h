#pragma once

#include "core/build/diagnostics.h"
#include "core/job/relay_report.h"
#include "core/project/source_state.h"
#include "core/trace/trace.h"
#include "core/work/work_request.h"

namespace warpdesk {

// What came of a WorkRequest, as far as its job has got.
struct WorkResult {
    Outcome outcome = Outcome::Running;
    Profile profile;
    QString program; // empty unless it was built
    QStringList commands;
    QString buildOutput;
    QString output; // the program's
    std::optional<int> exitCode; // of a plain program that ran to its end
    QList<Finding> findings;
    QList<Diagnostic> diagnostics; // with the Findings among them, and with full paths where the file is there
    Task task = Task::Build;
    QString sanitizer; // where a Check uses it
    std::optional<Checks> checks; // of a bench program
    // Set for a lesson, and once the user's bench program has started. It is Running until the whole job has ended,
    // since checks may follow the measuring.
    std::optional<Run> run;
    std::optional<Trace> trace;
    SourceState sources; // the bytes that the result is about. Empty until they have been read
    QString refusal; // why the program was not measured, if it lacks the view that was asked for

    [[nodiscard]] QString allOutput() const { return buildOutput + output; }
    [[nodiscard]] bool hasFinding(const FindingId& id) const { return warpdesk::hasFinding(findings, id); }
    // A program that shares the terminal words the emulator's Findings itself.
    [[nodiscard]] bool wasPartlyChecked() const
    {
        return hasFinding(FindingId::EmuPartlyChecked) || output.contains("[emu-partly-checked]");
    }
    [[nodiscard]] bool hasWarning() const
    {
        return std::ranges::count(diagnostics, Severity::Warning, &Diagnostic::severity) > 0;
    }

    // Gives the Run or the Trace this result's Findings, checks and outcome.
    void settle();
    void noteRelay(const RelayReport& report);
    // Rewrites the paths in everything that points the user to a file.
    void mapPaths(const std::function<QString(const QString&)>& map);

    static void fields(auto& self, auto&& field)
    {
        field("outcome", self.outcome);
        field("profile", self.profile);
        field("program", self.program);
        field("commands", self.commands);
        field("buildOutput", self.buildOutput);
        field("output", self.output);
        field("exitCode", self.exitCode);
        field("findings", self.findings);
        field("diagnostics", self.diagnostics);
        field("task", self.task);
        field("sanitizer", self.sanitizer);
        field("checks", self.checks);
        field("run", self.run);
        field("trace", self.trace);
        field("refusal", self.refusal);
    }
};

// How the user's own code fared, in a sentence or two.
[[nodiscard]] QString summarise(const WorkResult& result);

} // namespace warpdesk
