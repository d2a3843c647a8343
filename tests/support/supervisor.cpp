#include "tests/support/supervisor.h"

#include "tests/support/processes.h"

#include <QDeadlineTimer>
#include <QProcess>
#include <QRegularExpression>

namespace warpdesk::test {
namespace {

struct Attempt {
    bool passed = false;
    QString unfinishedFunction; // in which the child died
};

void printLog(const QByteArray& text)
{
    std::fwrite(text.constData(), 1, text.size(), stdout);
    std::fflush(stdout);
}

class IdleWatch {
public:
    explicit IdleWatch(std::chrono::milliseconds limit)
        : m_limit(limit)
    {
    }

    void restart() { m_deadline = QDeadlineTimer(m_limit); }

    [[nodiscard]] bool hasExpired()
    {
        constexpr double busyShare = 0.1; // of a core; polling for a condition takes less
        double used = 0;
        for (const ListedProcess& process : listProcesses(Kin::Descendants))
            used += process.cpuSeconds;
        if (std::abs(used - m_used) > busyShare * std::chrono::duration<double>(m_limit).count()) {
            m_used = used;
            restart();
        }
        return m_deadline.hasExpired();
    }

private:
    std::chrono::milliseconds m_limit;
    QDeadlineTimer m_deadline{m_limit};
    double m_used = 0;
};

// With -v1, QtTest logs each function as it begins. Those lines set `current`, and the others are printed.
void forwardLog(QProcess& child, QString& current)
{
    static const QRegularExpression entering(R"(^INFO +: \w+::(\w+)\(\) entering\s*$)");
    while (child.canReadLine()) {
        const QByteArray line = child.readLine();
        if (const QRegularExpressionMatch match = entering.match(QString::fromUtf8(line)); match.hasMatch())
            current = match.captured(1);
        else
            printLog(line);
    }
}

Attempt attempt(const Command& test, const QStringList& functions, std::optional<std::chrono::milliseconds> idleLimit)
{
    QProcess child;
    child.setProcessChannelMode(QProcess::MergedChannels);
    child.start(test.program, test.arguments + QStringList{"-v1"} + functions);
    IdleWatch idle(idleLimit.value_or(std::chrono::hours(24)));
    QString current;
    bool hung = false;
    while (child.state() != QProcess::NotRunning) {
        if (child.waitForReadyRead(idleLimit ? static_cast<int>(idleLimit->count() / 6) : -1)) {
            idle.restart();
        } else if (idle.hasExpired()) {
            hung = true;
            killDescendants();
        }
        forwardLog(child, current);
    }
    printLog(child.readAll());
    const bool finished = child.exitStatus() == QProcess::NormalExit && current == "cleanupTestCase";
    if (!finished)
        printLog("FAIL!  : " + current.toUtf8() + (hung ? "() hung\n" : "() ended the program\n"));
    return {finished && child.exitCode() == 0, finished ? QString() : current};
}

} // namespace

bool superviseTest(const Command& test, QStringList functions, std::optional<std::chrono::milliseconds> idleLimit)
{
    bool passed = true;
    while (!functions.isEmpty()) {
        const Attempt result = attempt(test, functions, idleLimit);
        passed = passed && result.passed;
        const qsizetype unfinished = functions.indexOf(result.unfinishedFunction);
        functions = unfinished < 0 ? QStringList() : functions.mid(unfinished + 1);
    }
    return passed;
}

} // namespace warpdesk::test
