#pragma once

#include "core/base/background.h"
#include "core/install/conda.h"
#include "core/job/job.h"
#include "core/machine/system.h"

#include <QSemaphore>
#include <QTimer>

namespace warpdesk {

struct Installation {
    QString nvcc; // empty unless the toolkit is now there
    std::optional<InstallPlan> plan = {};
    QStringList commands = {};
    QString output = {};
};

// Installs the newest toolkit that suits the machine from conda-forge, whole or not at all. It first works out what
// would be fetched, emits changed() with that plan, and waits for proceed() or cancel().
class InstallJob final : public JobOf<Installation> {
public:
    // `system` must outlive the job.
    explicit InstallJob(const System& system);

    void proceed();

private:
    void begin() override;
    void reportProgress();

    const System& m_system;
    QSemaphore m_consent;
    QTimer m_poll;
    Background m_background{this};
};

// "CUDA 13.2.51 with gcc 15.3.0: 290 MiB to download, about 1.4 GiB on disk."
[[nodiscard]] QString describePlan(const InstallPlan& plan);

} // namespace warpdesk
