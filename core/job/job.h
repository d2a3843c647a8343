#pragma once

#include "core/job/progress.h"

#include <QElapsedTimer>
#include <QProcess>

namespace warpdesk {

// Work that takes time, can be cancelled, and ends with one Outcome. Cancelling a job also cancels every Job, Process
// and Background that is its child, so a subclass only has to make itself their parent.
class Job : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    // Only the first call has an effect.
    void start();
    // The job still emits finished(), even if it had not been started.
    void cancel();
    // Starts the job and blocks until it ends. QThread::requestInterruption() cancels it.
    void wait();

    [[nodiscard]] bool hasStarted() const { return m_clock.isValid(); }
    [[nodiscard]] bool isCancelled() const { return m_isCancelled; }
    // The Outcome is Running, and there are no Findings, until finished() is emitted.
    [[nodiscard]] Outcome outcome() const { return m_outcome; }
    [[nodiscard]] const QList<Finding>& findings() const { return m_findings; }
    [[nodiscard]] Seconds elapsed() const { return std::chrono::milliseconds(m_clock.elapsed()); }

signals:
    void progressed(const warpdesk::Progress& progress);
    void commandStarted(const QString& shellLine);
    void lineRead(const QString& line);
    // Comes in place of lineRead from a program that shares the user's terminal.
    void bytesRead(const QByteArray& bytes, QProcess::ProcessChannel channel);
    // The result has grown, and can be shown as far as it goes.
    void changed();
    // Emitted once, and never from within start() or cancel().
    void finished();

protected:
    virtual void begin() = 0;
    // Called on Cancel, for work that is not a child.
    virtual void stop() { }
    // Called in place of begin() for a job that was cancelled before its turn.
    virtual void skip();

    // Ends the job. Only the first call has an effect.
    void finish(const QList<Finding>& findings) { finish(outcomeOf(findings), findings); }
    void finish(Outcome outcome, const QList<Finding>& findings);
    // Emits the progress and the output of `child` as this job's own.
    void forwardOutputOf(const Job& child);

    // Takes ownership of `child`, starts it, and calls `then` with it when it has ended.
    template <typename Child, typename Then>
    void startChild(Child* child, Then then)
    {
        child->setParent(this);
        connect(child, &Job::finished, this, [child, then = std::move(then)] { then(*child); });
        m_isCancelled ? child->cancel() : child->start();
    }

private:
    QElapsedTimer m_clock;
    bool m_isCancelled = false;
    bool m_isInCall = false; // to start() or cancel()
    bool m_isEnding = false;
    Outcome m_outcome = Outcome::Running;
    QList<Finding> m_findings;
};

// A Job that makes a value.
template <typename Value>
class JobOf : public Job {
public:
    using Result = Value;
    using Job::Job;

    [[nodiscard]] const Result& result() const { return m_result; }

protected:
    Result m_result{};
};

} // namespace warpdesk
