#pragma once

#include "core/card/card.h"
#include "core/project/project.h"
#include "core/run/view_choice.h"
#include "core/work/existing_program.h"

namespace warpdesk {

enum class Task { Build, Run, Check, Trace };
constexpr auto namesOf(Task /*tag*/)
{
    using enum Task;
    return enumNames<Task>({{Build, "build"}, {Run, "run"}, {Check, "check"}, {Trace, "trace"}});
}

// What the user gives a program.
struct ProgramInput {
    QString arguments; // as typed
    QString text; // its standard input
    QString sizes; // for a bench program, like blockSizes. Empty leaves the choice to the program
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

// What the command line adds to a ProgramInput, and never stores.
struct ProgramChannels {
    QStringList arguments = {}; // already split
    std::optional<QByteArray> inputBytes = {}; // standard input, which need not be text
    bool sharesTerminal = false; // a plain program reads Warpdesk's standard input, and words its own Findings

    static void fields(auto& self, auto&& field)
    {
        field("arguments", self.arguments);
        field("inputBytes", self.inputBytes);
        field("sharesTerminal", self.sharesTerminal);
    }
};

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

// A lesson or a card test that comes with Warpdesk.
struct BuiltInLesson {
    Lesson lesson;
    Sweep sweep;
    QString program = {}; // the bench program that has it. If this is empty, the installed one is used

    static void fields(auto& self, auto&& field)
    {
        field("lesson", self.lesson);
        field("sweep", self.sweep);
    }
};

// A lesson, a project or a single file, and what is to be done with it. core/workspace/policy.h makes these.
struct WorkRequest {
    Project project; // empty for a lesson, and for a program that exists already
    Task task = Task::Build;
    BuildType type = BuildType::Release; // Check takes it only for the side, and picks the type that suits
    std::optional<Profiles> profiles = {}; // none builds by the manifest as it is, and needs no Machine
    Machine machine = {};
    std::optional<int> device = {};
    ProgramInput input = {};
    ProgramChannels channels = {};
    RunOptions options = {};
    std::optional<Finding> whyEmulated = {}; // set where the emulator stands in for a GPU unasked
    std::optional<BuiltInLesson> lesson = {};
    bool buildsHere = false; // the other machine lacks the tools, so this one builds the program for it
    std::optional<Prebuilt> prebuilt = {}; // that program, once it is built
    ViewChoice shown = {}; // a program that lacks it is not measured
    std::optional<ExistingProgram> program = {}; // to trace, in place of a project
    std::optional<Card> card = {}; // set where the emulator is to estimate this card's times
    QList<Target> cardTargets = {}; // what the emulator builds the user's code for, unless the Profiles name a target

    // The user's code is watched for edits, and checked for races and by nvcc. The lessons are checked when Warpdesk
    // is.
    [[nodiscard]] bool isOwnCode() const { return !lesson && !program; }
    [[nodiscard]] Profile askedProfile() const { return profiles.value_or(Profiles()).forType(type); }
    // What makes a program of Profile::estimating() estimate. Empty if there is no card.
    [[nodiscard]] QList<EnvironmentChange> cardVariables() const;

    // What another machine is told. It opens its copy of the project, and looks at itself.
    static void fields(auto& self, auto&& field)
    {
        field("path", self.project.path);
        field("task", self.task);
        field("type", self.type);
        field("profiles", self.profiles);
        field("device", self.device);
        field("input", self.input);
        field("channels", self.channels);
        field("options", self.options);
        field("whyEmulated", self.whyEmulated);
        field("lesson", self.lesson);
        field("prebuilt", self.prebuilt);
        field("shown", self.shown);
        field("program", self.program);
        field("card", self.card);
        field("cardTargets", self.cardTargets);
    }
};

} // namespace warpdesk
