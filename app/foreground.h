#pragma once

#include "core/base/background.h"
#include "core/base/platform.h"
#include "core/job/job.h"

#include <QEventLoop>

namespace warpdesk {

// Starts the job and waits for its end. Ctrl+C cancels it.
inline void runInForeground(Job& job)
{
    platform::onInterrupt(job, [&job] { job.cancel(); });
    job.wait();
}

class Interrupted : public std::exception { };

// Does blocking work so that Ctrl+C ends its children too. Throws Interrupted, and the work's InputError.
template <typename Work>
[[nodiscard]] auto interruptibly(const Work& work)
{
    std::invoke_result_t<Work> result;
    std::optional<QString> error;
    bool wasInterrupted = false;
    QEventLoop loop;
    Background background;
    platform::onInterrupt(loop, [&] {
        wasInterrupted = true;
        background.interrupt();
    });
    background.run(
        work,
        [&](const auto& made) {
            result = made;
            loop.quit();
        },
        [&](const QString& message) {
            error = message;
            loop.quit();
        });
    loop.exec();
    if (wasInterrupted)
        throw Interrupted();
    if (error)
        throw InputError(*error);
    return result;
}

} // namespace warpdesk
