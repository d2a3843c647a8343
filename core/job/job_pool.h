#pragma once

#include "core/job/job.h"

namespace warpdesk {

// Runs jobs in the order in which they were added, and at most `limit` of them at once. A job that is the pool's
// parent cancels them all when it is cancelled.
class JobPool : public QObject {
public:
    explicit JobPool(int limit, QObject* parent = nullptr);

    // Takes ownership. The job is deleted some time after it has finished, so its observers can still read it.
    void add(Job* job);
    void cancel();
    // The jobs that are running or waiting, the earliest first.
    [[nodiscard]] const QList<Job*>& unfinished() const { return m_jobs; }

private:
    void startNext();

    int m_limit;
    QList<Job*> m_jobs;
};

} // namespace warpdesk
