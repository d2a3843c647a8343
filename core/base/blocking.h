#pragma once

#include <QEventLoop>
#include <QThread>
#include <QTimer>

namespace warpdesk {

// Starts the job with these arguments, and gives what its `finished` signal carries. It blocks, so the window calls it
// only through Background. QThread::requestInterruption() cancels the job.
template <typename Result, typename Job, typename... Arguments>
[[nodiscard]] Result waitForJob(Job& job, const Arguments&... arguments)
{
    Result result{};
    QEventLoop loop;
    QTimer poll;
    QObject::connect(&job, &Job::finished, &loop, [&](const Result& ended) {
        result = ended;
        loop.quit();
    });
    QObject::connect(&poll, &QTimer::timeout, &loop, [&job] {
        if (QThread::currentThread()->isInterruptionRequested())
            job.cancel();
    });
    poll.start(std::chrono::milliseconds(20));
    job.start(arguments...);
    loop.exec();
    return result;
}

} // namespace warpdesk
