#pragma once

#include "core/remote/connection.h"

// A growing Run on its way from the agent: each point once, and the rest whenever that changes.
namespace warpdesk {

class RunSender {
public:
    // What has changed since the last call.
    [[nodiscard]] QList<Envelope> changesOf(const Run& run);

private:
    QJsonValue m_rest;
    qsizetype m_points = 0;
};

class RunReceiver {
public:
    RunReceiver(Run& run, const Connection& connection)
        : m_run(run)
        , m_connection(connection)
    {
    }

    // False for a message that is not about the Run. Throws InputError.
    bool read(Message message, const QJsonValue& body);
    // The Run is still running until this. `why` is what Connection::closed gave.
    void finish(const QList<Finding>& why);

private:
    Run& m_run;
    const Connection& m_connection;
    Outcome m_reported = Outcome::Running;
};

[[nodiscard]] Outcome outcomeOfClosing(const QList<Finding>& why);
// Without those that blame the program for having been ended.
[[nodiscard]] QList<Finding> withClosing(const QList<Finding>& why, QList<Finding> findings);

} // namespace warpdesk
