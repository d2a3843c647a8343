#include "core/workspace/replays.h"

#include "core/base/tr.h"
#include "core/workspace/launch.h"
#include "core/workspace/workspace.h"

namespace warpdesk {

ReplayRequest replayRequest(const Place& place, Wishes wishes, const Lesson& lesson, const ReplayChoice& choice)
{
    wishes.chooseType(BuildType::EmuDebug);
    ReplayRequest request{lessonRequest(place, wishes, lesson), choice};
    request.task = Task::Build;
    request.input = wishes.input;
    return request;
}

ReplayRequest replayRequest(const Place& place, Wishes wishes, const Project& project, const ReplayChoice& choice)
{
    if (!project.canBeEmulated())
        throw InputError(Tr::tr("A replay runs on the CPU emulator, which cannot run this project."));
    requireUsable(wishes.input);
    wishes.chooseType(wishes.emulatedType == BuildType::EmuDebug ? BuildType::EmuDebug : BuildType::EmuChecked);
    ReplayRequest request{projectRequest(place, wishes, project, Task::Build), choice};
    request.buildsHere = false;
    return request;
}

Command replayCommandFor(const ReplayRequest& request, const Replay& replay, int step)
{
    Command command{"warpdesk", {"replay", request.lesson ? request.lesson->lesson.id : request.project.path}};
    QStringList& words = command.arguments;
    if (request.choice.problem) {
        words << "--problem";
    } else {
        const Triple block = replay.blocks.first();
        words << "--kernel" << replay.kernel << "--launch" << QString::number(replay.launch) << "--block"
              << QString("%1,%2,%3").arg(block.x).arg(block.y).arg(block.z);
    }
    words << "--step" << QString::number(step + 1);
    if (const QString sizes = request.choice.sizes.isEmpty() ? request.input.sizes : formatCounts(request.choice.sizes);
        !sizes.trimmed().isEmpty())
        words << "--sizes" << sizes;
    if (!request.input.blockSizes.trimmed().isEmpty())
        words << "--blocks" << request.input.blockSizes;
    if (const QStringList arguments = splitWords(request.input.arguments); !arguments.isEmpty())
        words << "--" << arguments;
    return command;
}

ReplayRequest Workspace::requestForReplay(
    const Lesson& lesson, const ProgramInput& input, const ReplayChoice& choice) const
{
    Wishes wished;
    wished.input = input;
    return replayRequest(countingPlace(), wished, lesson, choice);
}

ReplayRequest Workspace::requestForReplay(
    const Project& project, const ProgramInput& input, const ReplayChoice& choice, std::optional<BuildType> type) const
{
    Wishes wished = wishesFor(project);
    if (!countingPlace().remote)
        wished.profiles = m_choices.localProfilesFor(project.manifest ? project.manifest->asked : Profiles());
    wished.input = input;
    if (type && isEmulated(*type))
        wished.emulatedType = type;
    return replayRequest(countingPlace(), wished, project, choice);
}

JobOf<ReplayResult>* Workspace::start(const ReplayRequest& request, const QObject& observer)
{
    return m_jobs.start(makeJob<ReplayJob>(request, countingPlace()), observer,
        request.choice.onlyLists ? JobRunner::Priority::Idle : JobRunner::Priority::Normal);
}

} // namespace warpdesk
