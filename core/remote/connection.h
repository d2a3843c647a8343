#pragma once

#include "core/base/background.h"
#include "core/base/output_log.h"
#include "core/base/process.h"
#include "core/job/progress.h"
#include "core/remote/messages.h"

namespace warpdesk {

// One ssh to the agent on another machine, for one job. Behind Slurm it is one allocation too.
class Connection : public QObject {
    Q_OBJECT

public:
    explicit Connection(Remote remote, NamedTools tools = {});

    // Leads to ready() or closed(), never from within this call. On an open one, it repeats whichever came last.
    void open();
    void send(Message message, const QJsonValue& body);
    // Lets the agent end its work and report, and then closes.
    void cancel();
    // Closes as cancel() does, for a reason that closed() passes on.
    void close(const QList<Finding>& why);

    [[nodiscard]] const Remote& remote() const { return m_remote; }
    // The Place that the agent found, as JSON. It is set once the connection is ready.
    [[nodiscard]] const QJsonValue& greeting() const { return m_greeting; }
    // How a user would get to where the agent is.
    [[nodiscard]] QStringList commands() const;

signals:
    void progressed(const warpdesk::Progress& progress);
    void ready();
    void messageArrived(warpdesk::Message message, const QJsonValue& body);
    // `why` is empty if the agent finished its job.
    void closed(const QList<warpdesk::Finding>& why);

private:
    enum class State { New, Connecting, Talking, Closed };

    void readLine(const QString& line);
    void readMessage(const Envelope& envelope);
    void sendPayload(const QString& system);
    void sshEnded(const ProcessResult& result);

    Remote m_remote;
    NamedTools m_tools;
    State m_state = State::New;
    QJsonValue m_greeting;
    bool m_hasFinished = false;
    QList<Finding> m_why;
    OutputLog m_log; // what ssh, srun and login scripts said
    QTimer m_heartbeat;
    QTimer m_silence;
    QTimer m_grace;
    Process m_ssh;
    Background m_background;
};

} // namespace warpdesk
