#pragma once

#include "core/base/command.h"
#include "core/job/progress.h"

namespace warpdesk {

// Lists the waiting jobs, in the order in which Slurm would start them.
[[nodiscard]] Command queueCommand();
// The job's position among those that wait for its partition, read from the output of queueCommand(). Nothing if the
// job is not waiting.
[[nodiscard]] std::optional<Progress> placeInQueue(const QStringList& lines, const QString& jobName);

} // namespace warpdesk
