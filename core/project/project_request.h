#pragma once

#include "core/build/diagnostics.h"
#include "core/project/project.h"
#include "core/run/run.h"

// What is asked of a project, and what comes of it.
namespace warpdesk {

enum class Task { Build, Run, Check };
constexpr auto namesOf(Task /*tag*/)
{
    using enum Task;
    return enumNames<Task>({{Build, "build"}, {Run, "run"}, {Check, "check"}});
}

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

// A program that another machine has built for this one.
struct Prebuilt {
    QString program;
    QString libraryFolder;
    Profile profile;
    QStringList commands;
    QString output;

    static void fields(auto& self, auto&& field)
    {
        field("program", self.program);
        field("libraryFolder", self.libraryFolder);
        field("profile", self.profile);
        field("commands", self.commands);
        field("output", self.output);
    }
};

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
    std::optional<Prebuilt> prebuilt = {};

    // What another machine is told. It opens its copy of the project, and looks at itself.
    static void fields(auto& self, auto&& field)
    {
        field("path", self.project.path);
        field("task", self.task);
        field("type", self.type);
        field("profiles", self.profiles);
        field("device", self.device);
        field("input", self.input);
        field("arguments", self.arguments);
        field("inputBytes", self.inputBytes);
        field("sharesTerminal", self.sharesTerminal);
        field("timeout", self.timeout);
        field("verifyOnly", self.verifyOnly);
        field("minimumSamples", self.minimumSamples);
        field("whyEmulated", self.whyEmulated);
        field("prebuilt", self.prebuilt);
    }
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
    Task task = Task::Build;
    QString sanitizer; // where a Check uses it
    std::optional<Checks> checks; // of a bench program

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
    }
};

// The type whose programs let compute-sanitizer name a line.
[[nodiscard]] BuildType typeWithLines(const Project& project);

// The Run with the Findings, the checks and the outcome of the job that it was part of.
[[nodiscard]] Run withEndingOf(const ProjectResult& result, Run run);
// How it ended, in a few words. `run` is null unless a bench program was started.
[[nodiscard]] QString summarise(const ProjectResult& result, const Run* run);

} // namespace warpdesk
