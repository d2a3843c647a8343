#include "core/remote/remote_checkup_job.h"

namespace warpdesk {

RemoteCheckupJob::RemoteCheckupJob(std::shared_ptr<Connection> connection, Profile asked, QObject* parent)
    : QObject(parent)
    , m_connection(std::move(connection))
    , m_asked(std::move(asked))
{
}

void RemoteCheckupJob::start()
{
    Connection* connection = m_connection.get();
    connect(connection, &Connection::progressed, this, &RemoteCheckupJob::progressed);
    connect(
        connection, &Connection::ready, this, [this] { m_connection->send(Message::CheckUp, json::write(m_asked)); });
    connect(connection, &Connection::messageArrived, this, [this](Message message, const QJsonValue& body) {
        if (message == Message::Checked) {
            m_checkup = json::read<Checkup>(body);
            emit checkupChanged();
        }
    });
    connect(connection, &Connection::closed, this, [this](const QList<Finding>& why) {
        m_failure = why;
        emit finished();
    });
    connection->open();
}

} // namespace warpdesk
