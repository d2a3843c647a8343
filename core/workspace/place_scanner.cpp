#include "core/workspace/place_scanner.h"

#include "core/install/toolkit_store.h"
#include "core/workspace/launch.h"

namespace warpdesk {

PlaceScanner::PlaceScanner(const QString& builtInProgram, std::shared_ptr<const System> system)
    : m_system(std::move(system))
{
    m_background.run(
        [builtInProgram] {
            ToolkitStore::sweepIfIdle();
            return withEmulatedPrograms(describeBenchProgram(builtInProgram));
        },
        [this](const BuiltInPrograms& programs) {
            m_local.builtIn = programs;
            emit lessonsFound();
        });
}

void PlaceScanner::scanLocal(const ChosenTools& chosen)
{
    if (std::exchange(m_isScanningLocal, true)) {
        m_nextLocalScan = chosen;
        return;
    }
    emit changed();
    const auto early = m_background.relay<Machine>([this](const Machine& tools) { emit toolsFound(tools); });
    m_background.run([system = m_system, chosen, early] { return discoverMachine(*system, chosen, early); },
        [this](const Machine& machine) {
            m_isScanningLocal = false;
            if (const std::optional<ChosenTools> next = std::exchange(m_nextLocalScan, std::nullopt)) {
                scanLocal(*next);
                return;
            }
            m_local.machine = machine;
            m_knowsLocal = true;
            m_remote.borrowToolsFrom(machine);
            emit machineFound(machine, false);
            emit changed();
        });
}

void PlaceScanner::setRemote(Place place)
{
    dropRemoteScan();
    m_remote = std::move(place);
    m_remote.borrowToolsFrom(m_local.machine);
    m_knowsRemote = m_remote.remote && !m_remote.builtIn.gpu.path.isEmpty();
    m_whyUnreached.clear();
    if (m_knowsRemote)
        emit machineFound(m_remote.machine, true);
}

void PlaceScanner::scanRemote(const Profile& asked)
{
    dropRemoteScan();
    m_whyUnreached.clear();
    const std::shared_ptr<Connection> connection = connectionTo(m_remote);
    m_remoteScan = new RemoteJob<CheckupJob>({{}, asked}, connection);
    m_remoteScan->setParent(this);
    emit changed();
    connect(m_remoteScan, &Job::progressed, this, &PlaceScanner::remoteScanProgressed);
    connect(m_remoteScan, &Job::finished, m_remoteScan, &QObject::deleteLater);
    connect(m_remoteScan, &Job::finished, this, [this, connection] { endRemoteScan(*connection); });
    m_remoteScan->start();
}

void PlaceScanner::cancelRemoteScan()
{
    if (m_remoteScan != nullptr)
        m_remoteScan->cancel();
}

void PlaceScanner::dropRemoteScan()
{
    if (Job* job = std::exchange(m_remoteScan, nullptr)) {
        job->disconnect(this);
        job->cancel();
        emit remoteScanEnded({});
    }
}

void PlaceScanner::endRemoteScan(const Connection& connection)
{
    const JobOf<Checkup>* job = std::exchange(m_remoteScan, nullptr);
    m_remoteCheckup = job->result();
    QList<Finding> failure = job->findings();
    try {
        if (failure.isEmpty()) {
            Place place = Place::of(connection);
            place.machine = m_remoteCheckup.machine; // which also knows the pairs that failed
            setRemote(place);
        }
    } catch (const InputError& error) {
        failure << makeFinding(FindingId::EventsUnreadable, {}, error.message());
    }
    if (!failure.isEmpty()) {
        setRemote({.remote = connection.remote()});
        m_whyUnreached = failure;
        m_remoteCheckup.links.fill({Health::NotTried});
        m_remoteCheckup.cancelled = true;
    }
    emit changed();
    emit remoteScanEnded(m_whyUnreached.isEmpty() ? tr("Work now runs on %1.").arg(connection.remote().title())
                                                  : adviceFor(m_whyUnreached.first()).seen);
}

} // namespace warpdesk
