#include "core/remote/relay.h"

#include "core/findings/catalogue.h"
#include "core/project/harness_copy.h"
#include "core/remote/json_patch.h"
#include "core/remote/parcel.h"

namespace warpdesk {

Relay::Relay(RelayOrder order, std::shared_ptr<Connection> connection)
    : m_order(std::move(order))
    , m_connection(std::move(connection))
    , m_report{m_connection->remote().host, m_connection->commands()}
{
}

void Relay::begin()
{
    Connection* connection = m_connection.get();
    connect(connection, &Connection::progressed, this, &Job::progressed);
    connect(
        connection, &Connection::ready, this, m_order.project.path.isEmpty() ? &Relay::sendOrder : &Relay::sendFiles);
    connect(connection, &Connection::messageArrived, this, &Relay::readMessage);
    connect(connection, &Connection::closed, this, &Relay::conclude);
    connection->open();
}

void Relay::skip()
{
    m_connection->cancel();
    conclude({makeFinding(FindingId::ProjectCancelled)});
}

void Relay::abort(const InputError& error)
{
    m_connection->close({makeFinding(FindingId::EventsUnreadable, {}, error.message())});
}

void Relay::sendFiles()
{
    emit progressed({Progress::Stage::CopyingProject, 0, 0, {m_report.host}});
    m_background.run(
        [project = m_order.project] {
            std::ignore = updateHarness(project); // the other side says what an edited one lacks
            const SourceState sources = sourceStateOf(project);
            return std::pair(sources, packProject(project));
        },
        [this](const std::pair<SourceState, QList<FilePart>>& packed) {
            m_sources = packed.first;
            for (const FilePart& part : packed.second + m_order.attachments)
                m_connection->send(Message::File, json::write(part));
            sendOrder();
        },
        [this](const QString& reason) { m_connection->close({makeFinding(FindingId::ProjectUnusable, {reason})}); });
}

void Relay::sendOrder()
{
    for (const QString& line : std::as_const(m_report.commands))
        emit commandStarted(line);
    m_connection->send(Message::Start, QJsonObject{{"kind", m_order.kind}, {"request", m_order.request}});
}

void Relay::readMessage(Message message, const QJsonValue& body)
{
    if (message == Message::Changed) {
        m_result = applyPatch(m_result, body.toObject());
        emit changed();
    } else if (message == Message::CommandStarted) {
        emit commandStarted(body.toString());
    } else if (message == Message::Line) {
        emit lineRead(body.toString());
    } else if (message == Message::Bytes) {
        emit bytesRead(json::read<QByteArray>(body["bytes"]),
            body["isError"].toBool() ? QProcess::StandardError : QProcess::StandardOutput);
    } else if (message == Message::File) {
        m_returned.receive(json::read<FilePart>(body));
    } else if (message == Message::Offered && !m_order.project.path.isEmpty()) {
        takeFiles(json::read<Offer>(body));
    } else if (message == Message::Finished) {
        m_remoteOutcome = json::read<Outcome>(body["outcome"]);
        m_remoteFindings = json::read<QList<Finding>>(body["findings"]);
    }
}

void Relay::takeFiles(const Offer& offer)
{
    if (std::exchange(m_isTakingFiles, true))
        return;
    m_background.run([returned = m_returned, offer] { return returned.deliver(offer); },
        [this](const Delivery& delivery) {
            m_isTakingFiles = false;
            m_report.notes << delivery.findings;
            m_connection->send(Message::Taken, json::write(delivery.taken));
            if (m_closing)
                conclude(*m_closing);
        });
}

void Relay::conclude(const QList<Finding>& interruption)
{
    if (m_isTakingFiles) {
        m_closing = interruption;
        return;
    }
    m_report.interruption = interruption;
    m_report.outcome = interruption.isEmpty() ? m_remoteOutcome : outcomeOfFailure(interruption);
    finish(m_report.outcome, (interruption.isEmpty() ? m_remoteFindings : interruption) + m_report.notes);
}

} // namespace warpdesk
