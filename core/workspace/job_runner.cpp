#include "core/workspace/job_runner.h"

namespace warpdesk {

void JobRunner::add(Job* job, const QObject& observer, Priority priority)
{
    const bool isNormal = priority == Priority::Normal;
    if (isNormal && !isBusy())
        m_pool.cancel();
    m_pool.add(job);
    connect(&observer, &QObject::destroyed, job, &Job::cancel);
    connect(job, &Job::progressed, this, [this, job](const Progress& progress) {
        if (!job->isCancelled())
            emit progressed(progress);
    });
    connect(job, &Job::finished, this, [this, job, isNormal] {
        if (isNormal && --m_normalJobs == 0) {
            emit drained(describeEnding(job->outcome(), job->elapsed()));
            emit busyChanged();
        } else if (unfinished().isEmpty()) {
            emit drained({});
        }
    });
    if (isNormal && m_normalJobs++ == 0) {
        emit progressed({Progress::Stage::Starting});
        emit busyChanged();
    }
}

} // namespace warpdesk
