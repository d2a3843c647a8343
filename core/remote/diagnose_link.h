#pragma once

#include "core/base/process.h"
#include "core/findings/finding.h"
#include "core/remote/remote.h"

namespace warpdesk {

// Why Slurm ended the job, if it did.
[[nodiscard]] std::optional<Finding> diagnoseEviction(const Remote& remote, const QString& log);
// Why ssh ended before the agent had finished. `log` is what ssh, srun and the other machine's shell said.
[[nodiscard]] Finding diagnoseLink(
    const Remote& remote, const ProcessResult& result, const QString& log, bool agentHadStarted);

} // namespace warpdesk
