// The Workspace's part for another machine.

#include "core/remote/remote_checkup_job.h"
#include "ui/remote/known_remotes.h"
#include "ui/workspace.h"

namespace warpdesk {

std::shared_ptr<Connection> Workspace::newConnection() const
{
    return m_remote ? std::make_shared<Connection>(*m_remote) : nullptr;
}

void Workspace::useRemote(const std::optional<Remote>& remote)
{
    dropRemoteScan();
    m_remote = remote;
    m_away = {};
    m_place = remote ? &m_away : &m_home;
    if (remote) {
        rememberRemote(*remote);
        carryProfilesAway();
        scanAway();
    } else {
        emit machineChanged();
    }
    emit choiceChanged();
}

// The options go along, and the tools stay behind.
void Workspace::carryProfilesAway()
{
    m_away.gpuProfile = m_home.gpuProfile;
    m_away.emulatorProfile = m_home.emulatorProfile;
    for (QString* tool :
        {&m_away.gpuProfile.nvcc, &m_away.gpuProfile.hostCompiler, &m_away.emulatorProfile.hostCompiler})
        tool->clear();
}

bool Workspace::refusesAway()
{
    if (m_remote && platform::isWindows)
        emit refused(tr("Warpdesk adds and removes toolkits on this computer only. On %1, the lessons need none.")
                         .arg(m_remote->title()));
    else if (m_remote)
        emit refused(tr("Warpdesk adds and removes toolkits on this computer only. %1 needs none: the lessons come "
                        "built, and a project can be built here.")
                         .arg(m_remote->host));
    return m_remote.has_value();
}

void Workspace::scanAway()
{
    dropRemoteScan();
    m_away.scanning = true;
    m_away.notices.clear();
    emit machineChanged();
    m_survey
        = new RemoteCheckupJob(newConnection(), m_away.gpuProfile.isBuiltIn() ? Profile() : m_away.gpuProfile, this);
    connect(m_survey, &RemoteCheckupJob::progressed, this, &Workspace::remoteScanProgressed);
    connect(m_survey, &RemoteCheckupJob::finished, this, &Workspace::endRemoteScan);
    m_survey->start();
}

void Workspace::cancelRemoteScan()
{
    if (m_survey != nullptr)
        m_survey->cancel();
}

void Workspace::dropRemoteScan()
{
    if (RemoteCheckupJob* job = std::exchange(m_survey, nullptr)) {
        job->disconnect(this);
        connect(job, &RemoteCheckupJob::finished, job, &QObject::deleteLater);
        job->cancel();
        emit remoteScanEnded({});
    }
}

void Workspace::endRemoteScan()
{
    RemoteCheckupJob* job = std::exchange(m_survey, nullptr);
    job->deleteLater();
    m_away.scanning = false;
    m_remoteCheckup = job->checkup();
    m_away.notices = job->failure();
    if (job->failure().isEmpty()) {
        m_away.adopt(job->checkup().machine);
        m_away.builtIn = job->site().builtIn;
        m_away.emuDebugLessons = job->site().emuDebugLessons;
    } else {
        m_away.hasScanned = false;
        m_away.machine = {};
        for (LinkState& link : m_remoteCheckup.links)
            link = {Health::NotTried};
        m_remoteCheckup.cancelled = true;
    }
    emit machineChanged();
    emit remoteScanEnded(
        isUnreached() ? adviceFor(job->failure().first()).seen : tr("Work now runs on %1.").arg(m_remote->title()));
}

} // namespace warpdesk
