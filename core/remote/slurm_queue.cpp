#include "core/remote/slurm_queue.h"

namespace warpdesk {
namespace {

enum Column { Id, Partition, Reason, Name };

QString cell(const QString& line, Column column)
{
    return line.section('|', column, column == Name ? -1 : column);
}

} // namespace

Command queueCommand()
{
    // "1234|gpu|Priority|my job"
    return {"squeue", {"--noheader", "--states=PENDING", "--priority", "--sort=-p,i", "--format=%i|%P|%r|%j"}};
}

std::optional<Progress> placeInQueue(const QStringList& lines, const QString& jobName)
{
    const auto own = std::ranges::find(lines, jobName, [](const QString& line) { return cell(line, Name); });
    if (own == lines.end())
        return std::nullopt;
    const auto isRival
        = [partition = cell(*own, Partition)](const QString& line) { return cell(line, Partition) == partition; };
    return Progress{Progress::Stage::Queued, static_cast<int>(std::count_if(lines.begin(), own, isRival)),
        static_cast<int>(std::ranges::count_if(lines, isRival)),
        {cell(*own, Id), cell(*own, Partition), cell(*own, Reason)}};
}

} // namespace warpdesk
