#include "core/job/job.h"

#include "core/base/blocking.h"
#include "core/base/process.h"
#include "core/findings/catalogue.h"

#include <QScopedValueRollback>

namespace warpdesk {

void Job::start()
{
    if (hasStarted())
        return;
    m_clock.start();
    const QScopedValueRollback inCall(m_isInCall, true);
    m_isCancelled ? skip() : begin();
}

void Job::cancel()
{
    if (m_isEnding || std::exchange(m_isCancelled, true))
        return;
    if (!hasStarted()) {
        start();
        return;
    }
    const QScopedValueRollback inCall(m_isInCall, true);
    for (Job* child : findChildren<Job*>())
        child->cancel();
    for (Process* process : findChildren<Process*>())
        process->cancel();
    for (QThread* thread : findChildren<QThread*>())
        thread->requestInterruption();
    stop();
}

void Job::wait()
{
    start();
    waitUntilFinished(*this);
}

void Job::skip()
{
    finish({makeFinding(FindingId::Cancelled)});
}

void Job::finish(Outcome outcome, const QList<Finding>& findings)
{
    if (std::exchange(m_isEnding, true))
        return;
    const auto announce = [this, outcome, findings] {
        m_outcome = outcome;
        m_findings = findings;
        emit finished();
    };
    QMetaObject::invokeMethod(this, announce, m_isInCall ? Qt::QueuedConnection : Qt::DirectConnection);
}

void Job::forwardOutputOf(const Job& child)
{
    connect(&child, &Job::progressed, this, &Job::progressed);
    connect(&child, &Job::commandStarted, this, &Job::commandStarted);
    connect(&child, &Job::lineRead, this, &Job::lineRead);
    connect(&child, &Job::bytesRead, this, &Job::bytesRead);
}

} // namespace warpdesk
