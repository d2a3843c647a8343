#pragma once

#include "core/job/job_pool.h"

namespace warpdesk {

// Owns the window's jobs and runs one at a time, so that nothing disturbs a job that is being timed.
class JobRunner : public QObject {
    Q_OBJECT

public:
    // An Idle job is one that the user did not ask for. Any Normal one cancels it.
    enum class Priority { Normal, Idle };

    // Queues the job, and cancels it if `observer` is destroyed first. The job is deleted soon after it has finished.
    template <typename AnyJob>
    AnyJob* start(std::unique_ptr<AnyJob> job, const QObject& observer, Priority priority = Priority::Normal)
    {
        add(job.get(), observer, priority);
        return job.release();
    }
    void cancel() { m_pool.cancel(); }
    // Whether a Normal job is running or waiting.
    [[nodiscard]] bool isBusy() const { return m_normalJobs > 0; }
    // Whether this Normal job has to wait for another that has not been cancelled.
    [[nodiscard]] bool isHeldUp(const Job& job) const
    {
        const auto first = std::ranges::find(unfinished(), false, &Job::isCancelled);
        return first != unfinished().end() && *first != &job;
    }
    [[nodiscard]] const QList<Job*>& unfinished() const { return m_pool.unfinished(); }

signals:
    void busyChanged();
    void progressed(const warpdesk::Progress& progress);
    // The last Normal job has ended, or with an empty summary the last Idle one.
    void drained(const QString& summary);

private:
    void add(Job* job, const QObject& observer, Priority priority);

    int m_normalJobs = 0;
    JobPool m_pool{1};
};

} // namespace warpdesk
