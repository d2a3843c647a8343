#pragma once

#include "core/findings/finding.h"
#include "core/remote/messages.h"

#include <QTimer>

#include <atomic>

// The agent's end of the link.
namespace warpdesk {

void sendMessage(Message message, const QJsonValue& body = {});
// Says why the job cannot be done, and ends the agent.
void giveUp(const FindingId& findingId, const QString& evidence);

// What the agent does with the messages that follow Open: work itself, or ask Slurm for a node. Destroying the role
// ends all that it started.
class AgentRole : public QObject {
public:
    virtual void read(const Envelope& envelope) = 0;
    // Ends the work, reports what it can, and quits.
    virtual void stop() = 0;
};

// Reads the messages from the user's Warpdesk, and sends heartbeats. It must last as long as the program.
class Uplink : public QObject {
public:
    // Calls `read` for each message, and `ended` when the input closes or falls silent, both on this thread. If `read`
    // throws InputError, the agent gives up.
    void listen(const std::function<void(const Envelope&)>& read, const std::function<void()>& ended);

private:
    void watch(const std::function<void()>& ended);

    QTimer m_heartbeat;
    std::atomic<int> m_silentBeats = 0;
};

} // namespace warpdesk
