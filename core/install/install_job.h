#pragma once

#include "core/base/background.h"
#include "core/findings/finding.h"
#include "core/install/conda.h"
#include "core/machine/system.h"

#include <QSemaphore>
#include <QTimer>

namespace warpdesk {

struct Installation {
    QString nvcc; // empty unless the toolkit is now there
    QList<Finding> findings = {};
    QStringList commands = {};
    QString output = {};
};

// Installs the newest toolkit that suits the machine from conda-forge, whole or not at all.
class InstallJob : public QObject {
    Q_OBJECT

public:
    // `system` must outlive the job.
    explicit InstallJob(const System& system, QObject* parent = nullptr);

    // Works out what would be fetched, then waits for proceed() or cancel().
    void start();
    void proceed();
    void cancel() { m_background.interrupt(); }

signals:
    void planned(const warpdesk::InstallPlan& plan);
    void progressed(int percent);
    // Once, after what is not wanted has been removed, and never from within start().
    void finished(const warpdesk::Installation& installation);

private:
    const System& m_system;
    InstallPlan m_plan;
    QSemaphore m_consent;
    QTimer m_poll;
    Background m_background;
};

// "CUDA 13.2.51 with gcc 15.3.0: 290 MiB to download, about 1.4 GiB on disk."
[[nodiscard]] QString describePlan(const InstallPlan& plan);
[[nodiscard]] QString describeProgress(int percent);

} // namespace warpdesk
