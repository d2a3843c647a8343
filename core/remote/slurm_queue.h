#pragma once

#include "core/base/command.h"
#include "core/job/progress.h"

namespace warpdesk {

// Lists the waiting jobs, in the order in which Slurm would start them.
[[nodiscard]] Command queueCommand();
// From that command's lines, among the jobs that wait for the same partition. Nothing if the job is not waiting.
[[nodiscard]] std::optional<Progress> placeInQueue(const QStringList& lines, const QString& jobName);

} // namespace warpdesk
