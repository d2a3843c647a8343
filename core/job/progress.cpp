#include "core/job/progress.h"

#include "core/base/tr.h"
#include "core/base/units.h"

#include <QRegularExpression>

namespace warpdesk {
namespace {

QString describeQueuePosition(const Progress& progress)
{
    static const QRegularExpression hopeless(R"(\APartition(Config|\w+Limit)|BadConstraints|PerJob|PerNode)");
    const QString job = progress.arguments.value(0);
    const QString partition = progress.arguments.value(1);
    const QString reason = progress.arguments.value(2);
    if (reason.contains(hopeless))
        return Tr::tr("Job %1 asks for more than “%2” allows, and may never start. Slurm's reason: %3")
            .arg(job, partition, reason);
    return Tr::tr("Job %1 is number %2 of %3 in the queue of “%4”. Slurm's reason: %5")
        .arg(job, QString::number(progress.done + 1), QString::number(progress.total), partition, reason);
}

} // namespace

QString describeProgress(const Progress& progress)
{
    using Stage = Progress::Stage;
    const auto counted = [&](const QString& text) { return text.arg(progress.done).arg(progress.total); };
    const QString subject = progress.arguments.value(0);
    switch (progress.stage) {
    case Stage::Starting:
        return Tr::tr("Starting…");
    case Stage::Building:
        return progress.total == 0 ? Tr::tr("Building…") : counted(Tr::tr("Building: %1 of %2 steps"));
    case Stage::Measuring:
        return counted(Tr::tr("Measuring: %1 of %2 sizes"));
    case Stage::MeasuringBlocks:
        return counted(Tr::tr("Measuring: %1 of %2 block sizes"));
    case Stage::Running:
        return Tr::tr("Running…");
    case Stage::Checking:
        return Tr::tr("Checking…");
    case Stage::SeekingRaces:
        return Tr::tr("The results are right. Looking for races and memory errors…");
    case Stage::AskingNvcc:
        return Tr::tr("Asking nvcc whether it accepts this code…");
    case Stage::ReadingTrace:
        return Tr::tr("Reading what was recorded…");
    case Stage::Tuning:
        return counted(Tr::tr("Tuning: %1 of %2 settings tried"));
    case Stage::TimingLeaders:
        return Tr::tr("Timing the fastest settings again, side by side…");
    case Stage::TestingCard:
        return Tr::tr("Testing the card's speed…");
    case Stage::LoadingCard:
        return Tr::tr("Loading the card…");
    case Stage::BuildingTestKernel:
        return Tr::tr("Building the test kernel…");
    case Stage::RunningTestKernel:
        return Tr::tr("Running the test kernel…");
    case Stage::Downloading:
        return Tr::tr("Downloading: %1%").arg(subject);
    case Stage::Unpacking:
        return Tr::tr("Unpacking and setting up…");
    case Stage::Connecting:
        return Tr::tr("Connecting to %1…").arg(subject);
    case Stage::CopyingWarpdesk:
        return Tr::tr("Copying Warpdesk's programs to %1, which is done once…").arg(subject);
    case Stage::Queued:
        return progress.total == 0 ? Tr::tr("Asking Slurm for a node…") : describeQueuePosition(progress);
    case Stage::Looking:
        return Tr::tr("Looking at the GPUs and toolkits of %1…").arg(subject);
    case Stage::CopyingProject:
        return Tr::tr("Copying the project to %1…").arg(subject);
    }
    return {};
}

QString describeEnding(Outcome outcome, Seconds elapsed)
{
    QString text = Tr::tr("Finished in %1");
    if (outcome != Outcome::Completed)
        text = outcome == Outcome::Cancelled ? Tr::tr("Cancelled after %1") : Tr::tr("Failed after %1");
    return text.arg(formatValue(elapsed.count(), Unit::Time));
}

} // namespace warpdesk
