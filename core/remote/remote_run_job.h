#pragma once

#include "core/remote/run_relay.h"
#include "core/run/run_job.h"

namespace warpdesk {

class RemoteRunJob final : public AnyRunJob {
public:
    // The connection may be open already.
    RemoteRunJob(RunRequest request, std::shared_ptr<Connection> connection, QObject* parent = nullptr);

    void start() override;
    void cancel() override { m_connection->cancel(); }
    [[nodiscard]] QString output() const override { return m_output; }

private:
    void readMessage(Message message, const QJsonValue& body);

    std::shared_ptr<Connection> m_connection;
    RunReceiver m_receiver{m_run, *m_connection};
    QString m_output;
};

// On this machine if there is no connection. The caller owns it, or `parent` does.
[[nodiscard]] AnyRunJob* makeRunJob(
    const RunRequest& request, const std::shared_ptr<Connection>& connection, QObject* parent = nullptr);

} // namespace warpdesk
