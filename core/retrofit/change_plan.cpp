#include "core/retrofit/change_plan.h"

#include "core/base/tr.h"
#include "core/findings/catalogue.h"
#include "core/retrofit/add_cuda.h"
#include "core/retrofit/history.h"
#include "core/retrofit/upgrade.h"

#include <QDir>
#include <QRegularExpression>

namespace warpdesk {
namespace {

void requireAssignments(const QStringList& variables)
{
    static const QRegularExpression form(R"(\A\w[\w:.]*\+?=)");
    for (const QString& variable : variables)
        if (!form.match(variable).hasMatch())
            throw InputError(Tr::tr("“%1” is not a build variable. Write it as NAME=VALUE.").arg(variable));
}

} // namespace

QString RemovedUse::describe() const
{
    return (isRenamed ? Tr::tr("%1:%2: %3 is gone from CUDA %4. It is renamed to %5.")
                      : Tr::tr("%1:%2: %3 is gone from CUDA %4. Use %5."))
        .arg(file, QString::number(line), name, since.toString(),
            isRenamed ? replacement : translateResource(pattern).replace("{name}", name));
}

QString ExampleCall::describe() const
{
    return file.isEmpty()
        ? Tr::tr(
            "To run the kernel, put the first line after the includes of a source file, and the second in a function:")
        : Tr::tr("To run the kernel, put the first line after the includes of %1, and the second in main:").arg(file);
}

QString ChangePlan::summary() const
{
    if (action == Action::AddCuda)
        return Tr::tr("Added CUDA to %1.").arg(target);
    return action == Action::Upgrade ? Tr::tr("Upgraded.") : Tr::tr("Undone: every byte is as it was.");
}

ChangePlan planChange(const ChangeRequest& request)
{
    requireAssignments(request.variables);
    const QString folder = projectFolderOf(request.project);
    const std::optional<Action> interrupted = recoverInterrupted(folder);
    ChangePlan plan{request.action, folder};
    if (request.action != Action::Undo) {
        Draft draft(request);
        try {
            draft.locateProject();
            if (request.action == Action::AddCuda)
                addCuda(draft);
            else
                upgrade(draft);
            plan = draft.finished();
        } catch (const Refusal& refusal) {
            plan = draft.refused(refusal);
        }
    } else if (interrupted.value_or(Action::Undo) == Action::Undo) { // or else it has just been undone
        plan = planUndo(folder);
    }
    if (interrupted)
        plan.findings << makeFinding(FindingId::ChangeInterrupted, {nameOf(*interrupted)});
    return plan;
}

Command commandFor(const ChangeRequest& request)
{
    Command command{"warpdesk", {nameOf(request.action), request.project}};
    if (!request.target.isEmpty())
        command.arguments << "--target" << request.target;
    for (const QString& source : request.sources)
        command.arguments << "--source" << source;
    for (const QString& variable : request.variables)
        command.arguments << "--define" << variable;
    if (!request.profiles.gpu.nvcc.isEmpty())
        command.arguments << "--toolkit" << Toolkit{request.profiles.gpu.nvcc, {}, {}, {}}.folder();
    if (!request.profiles.gpu.targets.isEmpty())
        command.arguments << "--arch" << json::read<QStringList>(json::write(request.profiles.gpu.targets)).join(',');
    return command;
}

} // namespace warpdesk
