#pragma once

#include "core/findings/finding.h"
#include "core/project/project_build.h"
#include "core/retrofit/transaction.h"

// Changes to a project that Warpdesk did not make. Each is first a value that can be shown.
namespace warpdesk {

struct ChangeRequest {
    Action action = Action::AddCuda;
    QString project; // its folder or its build file
    QString target = {}; // may be empty if there is only one
    QStringList sources = {}; // the user's own .cu files, in place of the example
    QStringList variables = {}; // each NAME=VALUE, for the build tool
    Profiles profiles = {};
    Machine machine = {};
};

// A place in the sources that uses something which CUDA has removed.
struct RemovedUse {
    QString file;
    int line = 0;
    QString name;
    QVersionNumber since;
    QString replacement; // in English
    bool isRenamed = false; // by the plan
    QString pattern = {}; // the replacement as it is translated, with {name} for the name

    [[nodiscard]] QString describe() const;
    bool operator==(const RemovedUse&) const = default;

    static void fields(auto& self, auto&& field)
    {
        field("file", self.file);
        field("line", self.line);
        field("name", self.name);
        field("since", self.since);
        field("replacement", self.replacement);
        field("renamed", self.isRenamed);
    }
};

// What the user adds to their own code, to run the example.
struct ExampleCall {
    QString file; // the one with main in it, if that was found
    QString include;
    QString call;

    // A sentence that leads to the two lines.
    [[nodiscard]] QString describe() const;

    static void fields(auto& self, auto&& field)
    {
        field("file", self.file);
        field("include", self.include);
        field("call", self.call);
    }
};

struct ChangePlan {
    Action action = Action::AddCuda;
    QString folder = {}; // holds every changed file, and the record for undo
    QList<FileChange> changes = {};
    QList<Finding> findings = {}; // a blocker is a refusal
    QString byHand = {}; // with a refusal: the lines for the user to add
    QStringList targets = {};
    QString target = {};
    std::optional<ExampleCall> example = {};
    QList<RemovedUse> removedUses = {};
    Project project = {}; // with no system if there is nothing to build
    BuildChoices build = {};
    Profile profile = {};

    // An undo with no change left to make still has its record to clear.
    [[nodiscard]] bool isApplicable() const
    {
        return !hasBlocker(findings)
            && (!changes.isEmpty() || has(FindingId::UndoesAddCuda) || has(FindingId::UndoesUpgrade));
    }
    // A sentence for when the plan has been applied.
    [[nodiscard]] QString summary() const;
    [[nodiscard]] bool has(const FindingId& findingId) const { return warpdesk::hasFinding(findings, findingId); }
};

// Plans a change. It blocks while the build tool looks at a copy of the project, and writes only to roll back a change
// that a kill cut short. Throws InputError.
[[nodiscard]] ChangePlan planChange(const ChangeRequest& request);
// Applies a plan wholly or not at all, and records it for undo. Throws InputError.
void applyPlan(const ChangePlan& plan);

// The command that does the same, with the toolkit and the architectures but no other Profile option.
[[nodiscard]] Command commandFor(const ChangeRequest& request);

} // namespace warpdesk
