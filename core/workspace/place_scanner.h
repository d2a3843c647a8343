#pragma once

#include "core/base/background.h"
#include "core/doctor/checkup.h"
#include "core/job/job.h"
#include "core/machine/discovery.h"
#include "core/workspace/place.h"

namespace warpdesk {

// Finds out what this computer and the chosen other machine have, without blocking the window.
class PlaceScanner : public QObject {
    Q_OBJECT

public:
    PlaceScanner(const QString& builtInProgram, std::shared_ptr<const System> system);

    [[nodiscard]] const std::shared_ptr<const System>& system() const { return m_system; }
    [[nodiscard]] const Place& local() const { return m_local; }
    // Where the work runs. Its Machine is empty until it has been found.
    [[nodiscard]] const Place& current() const { return m_remote.remote ? m_remote : m_local; }
    [[nodiscard]] bool isScanning() const { return m_remote.remote ? m_remoteScan != nullptr : m_isScanningLocal; }
    [[nodiscard]] bool isKnown() const { return m_remote.remote ? m_knowsRemote : m_knowsLocal; }
    // Why the other machine has not answered. Empty if it has, or still may.
    [[nodiscard]] const QList<Finding>& whyUnreached() const { return m_whyUnreached; }
    // The Doctor's verdict on the other machine, which its scan brings along.
    [[nodiscard]] const Checkup& remoteCheckup() const { return m_remoteCheckup; }

    void scanLocal(const ChosenTools& chosen);
    // Makes `place` the other machine, or with a Place that has no Remote goes back to this computer. It counts as
    // known if it has built-in programs.
    void setRemote(Place place);
    // The Doctor judges the other machine by `asked`.
    void scanRemote(const Profile& asked);
    void cancelRemoteScan();
    void setFailedPairs(const Machine& checked) { m_local.machine.failedPairs = checked.failedPairs; }

signals:
    // Emitted before changed(), so that the choices can follow first.
    void machineFound(const warpdesk::Machine& machine, bool isRemote);
    void changed();
    // During a scan of this computer, before the driver has answered.
    void toolsFound(const warpdesk::Machine& machine);
    void lessonsFound();
    void remoteScanProgressed(const warpdesk::Progress& progress);
    void remoteScanEnded(const QString& summary);

private:
    void dropRemoteScan();
    void endRemoteScan(const Connection& connection);

    std::shared_ptr<const System> m_system;
    Place m_local;
    bool m_isScanningLocal = false;
    bool m_knowsLocal = false;
    std::optional<ChosenTools> m_nextLocalScan; // asked for while one was running, which may have missed a change
    Place m_remote;
    bool m_knowsRemote = false;
    JobOf<Checkup>* m_remoteScan = nullptr;
    Checkup m_remoteCheckup;
    QList<Finding> m_whyUnreached;
    Background m_background;
};

} // namespace warpdesk
