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

CheckupJob::CheckupJob(Request request)
    : m_request(std::move(request))
{
}

// The first links need no child, so even a check that never began has them.
void CheckupJob::skip()
{
    begin();
    m_background.interrupt();
}

void CheckupJob::begin()
{
    const auto report = m_background.relay<Checkup>([this](const Checkup& soFar) {
        m_result = soFar;
        emit changed();
        const bool isBuilt = soFar[Link::TestBuild].health != Health::Pending;
        emit progressed({isBuilt ? Progress::Stage::RunningTestKernel : Progress::Stage::BuildingTestKernel,
            isBuilt ? 5 : 4, static_cast<int>(allLinks.size())});
    });
    m_background.run(
        [request = m_request, report] {
            Checkup checkup = checkFully(*request.system, request.machine, request.asked, report);
            if (checkup.machine.failedPairs != request.machine.failedPairs)
                remember(checkup);
            return checkup;
        },
        [this](const Checkup& checkup) {
            m_result = checkup;
            finish(checkup.cancelled ? Outcome::Cancelled : Outcome::Completed, {});
        });
}

} // namespace warpdesk
