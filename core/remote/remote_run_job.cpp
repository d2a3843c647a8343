#include "core/remote/remote_run_job.h"

namespace warpdesk {

RemoteRunJob::RemoteRunJob(RunRequest request, std::shared_ptr<Connection> connection, QObject* parent)
    : AnyRunJob(std::move(request), parent)
    , m_connection(std::move(connection))
{
}

void RemoteRunJob::start()
{
    m_run.started = QDateTime::currentDateTimeUtc();
    m_run.host = m_connection->remote().host;
    m_run.commands = m_connection->commands();
    Connection* connection = m_connection.get();
    connect(connection, &Connection::progressed, this, &AnyRunJob::progressed);
    connect(connection, &Connection::ready, this,
        [this] { m_connection->send(Message::RunLesson, json::write(m_request)); });
    connect(connection, &Connection::messageArrived, this, &RemoteRunJob::readMessage);
    connect(connection, &Connection::closed, this, [this](const QList<Finding>& why) {
        m_receiver.finish(why);
        emit finished();
    });
    connection->open();
}

void RemoteRunJob::readMessage(Message message, const QJsonValue& body)
{
    if (m_receiver.read(message, body))
        emit runChanged();
    else if (message == Message::Line)
        emit lineRead(body.toString());
    else if (message == Message::Finished)
        m_output = body.toString();
}

AnyRunJob* makeRunJob(const RunRequest& request, const std::shared_ptr<Connection>& connection, QObject* parent)
{
    if (connection)
        return new RemoteRunJob(request, connection, parent);
    return new RunJob(request, parent);
}

} // namespace warpdesk
