#include "core/doctor/checkup_job.h"

#include "core/base/files.h"
#include "core/doctor/full_check.h"
#include "core/findings/catalogue.h"
#include "core/machine/failed_pairs.h"

namespace warpdesk {
namespace {

void remember(Checkup& checkup)
{
    try {
        writeFile(failedPairsFile(), storeFailedPairs(checkup.machine.failedPairs));
    } catch (const InputError& error) {
        LinkState& link = checkup[Link::TestBuild];
        link.findings << atMost(Severity::Warning, makeFinding(FindingId::CacheUnwritable, {}, error.message()));
    }
}

} // namespace

CheckupJob::CheckupJob(const System& system, Machine machine, Profile asked, QObject* parent)
    : QObject(parent)
    , m_system(system)
    , m_machine(std::move(machine))
    , m_asked(std::move(asked))
{
}

void CheckupJob::start()
{
    const auto report = m_background.relay<Checkup>([this](const Checkup& soFar) { emit progressed(soFar); });
    m_background.run(
        [this, report] {
            Checkup checkup = checkFully(m_system, m_machine, m_asked, report);
            if (checkup.machine.failedPairs != m_machine.failedPairs)
                remember(checkup);
            return checkup;
        },
        [this](const Checkup& checkup) { emit finished(checkup); });
}

} // namespace warpdesk
