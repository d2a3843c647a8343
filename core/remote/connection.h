#pragma once

#include "core/base/background.h"
#include "core/base/output_log.h"
#include "core/base/process.h"
#include "core/remote/messages.h"
#include "core/run/progress.h"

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
    // The same for a reason of our own, which closed() passes on.
    void close(const QList<Finding>& why);

    [[nodiscard]] const Remote& remote() const { return m_remote; }
    // Once it is ready.
    [[nodiscard]] const Site& site() const { return m_site.value(); }
    // How a user would get to where the agent is.
    [[nodiscard]] QStringList commands() const;

signals:
    void progressed(const warpdesk::Progress& progress);
    void ready();
    void messageArrived(warpdesk::Message message, const QJsonValue& body);
    // With no Findings if the agent finished its job.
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
    std::optional<Site> m_site;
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
