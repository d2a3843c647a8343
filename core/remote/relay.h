#pragma once

#include "core/job/job.h"
#include "core/job/relay_report.h"
#include "core/project/source_state.h"
#include "core/remote/connection.h"
#include "core/remote/returned_files.h"

namespace warpdesk {

// A job as it is sent to the agent.
struct RelayOrder {
    QString kind;
    QJsonValue request;
    Project project = {}; // if it has a path, its files go along, and those that the job writes come back
    QList<FilePart> attachments = {};
};

// Has the agent on another machine do a job of any kind, and passes on its progress, its output and its result.
class Relay final : public JobOf<QJsonValue> {
public:
    // The connection may be open already.
    Relay(RelayOrder order, std::shared_ptr<Connection> connection);

    // Ends the job because its result cannot be read.
    void abort(const InputError& error);
    [[nodiscard]] const RelayReport& report() const { return m_report; }
    // The project's sources as they were sent.
    [[nodiscard]] const SourceState& sources() const { return m_sources; }

private:
    void begin() override;
    void stop() override { m_connection->cancel(); }
    void skip() override;
    void sendFiles();
    void sendOrder();
    void readMessage(Message message, const QJsonValue& body);
    void takeFiles(const Offer& offer);
    void conclude(const QList<Finding>& interruption);

    RelayOrder m_order;
    std::shared_ptr<Connection> m_connection;
    RelayReport m_report;
    SourceState m_sources;
    Outcome m_remoteOutcome = Outcome::Failed;
    QList<Finding> m_remoteFindings;
    ReturnedFiles m_returned{m_order.project.folder()};
    bool m_isTakingFiles = false;
    std::optional<QList<Finding>> m_closing; // the connection's last word, if it came while files were being taken
    Background m_background{this};
};

// Stands in for a `LocalJob` that runs on another machine. That class needs a `kind`, and a `Request` and a `Result`
// that can be written as JSON.
template <typename LocalJob>
class RemoteJob final : public JobOf<typename LocalJob::Result> {
public:
    using Result = typename LocalJob::Result;

    RemoteJob(const typename LocalJob::Request& request, std::shared_ptr<Connection> connection,
        const QList<FilePart>& attachments = {})
    {
        RelayOrder order{LocalJob::kind, json::write(request), {}, attachments};
        if constexpr (requires { request.project; })
            order.project = request.project;
        if constexpr (requires { LocalJob::initialResult(request); })
            m_reported = LocalJob::initialResult(request);
        m_relay = new Relay(order, std::move(connection));
        m_relay->setParent(this);
        this->forwardOutputOf(*m_relay);
        QObject::connect(m_relay, &Job::changed, this, [this] {
            try {
                m_reported = json::read<Result>(m_relay->result());
            } catch (const InputError& error) {
                m_relay->abort(error);
            }
            update();
            emit this->changed();
        });
        QObject::connect(m_relay, &Job::finished, this, [this] {
            update();
            this->finish(m_relay->outcome(), m_relay->findings());
        });
        update();
    }

private:
    void begin() override { m_relay->start(); }
    void skip() override { m_relay->cancel(); }

    void update()
    {
        Result& result = this->m_result = m_reported;
        if constexpr (requires { result.noteRelay(m_relay->report()); })
            result.noteRelay(m_relay->report());
        if constexpr (requires { result.sources; })
            result.sources = m_relay->sources();
    }

    Relay* m_relay = nullptr;
    Result m_reported{};
};

} // namespace warpdesk
