#pragma once

#include "core/doctor/checkup.h"
#include "core/remote/connection.h"

namespace warpdesk {

// Looks at another machine, and has the Doctor check it.
class RemoteCheckupJob : public QObject {
    Q_OBJECT

public:
    // The connection may be open already.
    RemoteCheckupJob(std::shared_ptr<Connection> connection, Profile asked, QObject* parent = nullptr);

    void start();
    void cancel() { m_connection->cancel(); }

    // As far as it has got.
    [[nodiscard]] const Checkup& checkup() const { return m_checkup; }
    // Unless there is a failure.
    [[nodiscard]] const Site& site() const { return m_connection->site(); }
    // Why there is no whole one.
    [[nodiscard]] const QList<Finding>& failure() const { return m_failure; }

signals:
    void progressed(const warpdesk::Progress& progress);
    void checkupChanged();
    // Once, and never from within start() or cancel().
    void finished();

private:
    std::shared_ptr<Connection> m_connection;
    Profile m_asked;
    Checkup m_checkup;
    QList<Finding> m_failure;
};

} // namespace warpdesk
