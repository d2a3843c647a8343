#pragma once

#include "core/base/platform.h"

#include <QEventLoop>

namespace warpdesk {

// Starts the job and waits for its end. Ctrl+C cancels it.
template <typename Job>
void carryOut(Job& job)
{
    QEventLoop loop;
    QObject::connect(&job, &Job::finished, &loop, &QEventLoop::quit);
    platform::onInterrupt(job, [&job] { job.cancel(); });
    job.start();
    loop.exec();
}

} // namespace warpdesk
