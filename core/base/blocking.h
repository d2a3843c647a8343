#pragma once

#include <QEventLoop>
#include <QThread>
#include <QTimer>

namespace warpdesk {

// Blocks until a Process or a Job that has been started emits finished(), so the window calls it only through
// Background. QThread::requestInterruption() cancels the task.
template <typename Task>
void waitUntilFinished(Task& task)
{
    QEventLoop loop;
    QTimer poll;
    QObject::connect(&task, &Task::finished, &loop, &QEventLoop::quit);
    QObject::connect(&poll, &QTimer::timeout, &loop, [&task] {
        if (QThread::currentThread()->isInterruptionRequested())
            task.cancel();
    });
    poll.start(std::chrono::milliseconds(20));
    loop.exec();
}

} // namespace warpdesk
