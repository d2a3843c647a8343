#include "core/job/job_pool.h"

#include <QTimer>

namespace warpdesk {

JobPool::JobPool(int limit, QObject* parent)
    : QObject(parent)
    , m_limit(limit)
{
}

void JobPool::add(Job* job)
{
    job->setParent(this);
    m_jobs << job;
    connect(job, &Job::finished, this, [this, job] {
        m_jobs.removeOne(job);
        job->deleteLater();
        QTimer::singleShot(0, this, &JobPool::startNext);
    });
    QTimer::singleShot(0, this, &JobPool::startNext);
}

void JobPool::cancel()
{
    for (Job* job : std::as_const(m_jobs))
        job->cancel();
}

// One at a time, from the event loop: starting a child takes milliseconds, and there may be many cores.
void JobPool::startNext()
{
    const auto waiting = std::ranges::find(m_jobs, false, &Job::hasStarted);
    if (waiting == m_jobs.end() || std::ranges::count_if(m_jobs, &Job::hasStarted) >= m_limit)
        return;
    (*waiting)->start();
    QTimer::singleShot(1, this, &JobPool::startNext);
}

} // namespace warpdesk
