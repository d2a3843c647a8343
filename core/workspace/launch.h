#pragma once

#include "core/remote/relay.h"
#include "core/replay/replay_job.h"
#include "core/tune/tune_job.h"
#include "core/work/checkup_job.h"
#include "core/work/work_job.h"
#include "core/workspace/place.h"

// Makes the job that carries out a request at a Place. The caller owns the job, and starts it.
namespace warpdesk {

// Calls `visit` for each class of job that can run on another machine. A new one needs only its line here.
template <typename Visit>
void forEachPortableJob(const Visit& visit)
{
    visit.template operator()<CheckupJob>();
    visit.template operator()<ReplayJob>();
    visit.template operator()<TuneJob>();
    visit.template operator()<WorkJob>();
}

// Null for this computer.
[[nodiscard]] std::shared_ptr<Connection> connectionTo(const Place& place);

template <typename LocalJob>
[[nodiscard]] std::unique_ptr<JobOf<typename LocalJob::Result>> makeJob(
    const typename LocalJob::Request& request, const Place& place)
{
    if (place.remote)
        return std::make_unique<RemoteJob<LocalJob>>(request, connectionTo(place));
    return std::make_unique<LocalJob>(request);
}

// Like makeJob, but it builds the program on this computer first if the request says so, and gives a project's Run
// its git commit.
[[nodiscard]] std::unique_ptr<JobOf<WorkResult>> makeWorkJob(const WorkRequest& request, const Place& place);

} // namespace warpdesk
