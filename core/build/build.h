#pragma once

#include "core/findings/catalogue.h"
#include "core/job/job.h"

namespace warpdesk {

// What came of building a program.
struct Build {
    QString program; // empty if the build failed or was cancelled
    QString output;
    QList<Finding> findings;
    bool cached = false;
};

// A job that builds a program.
class BuildJob : public JobOf<Build> {
public:
    using JobOf::JobOf;

protected:
    void finishWith(const Build& build)
    {
        m_result = build;
        finish(build.program.isEmpty() ? outcomeOfFailure(build.findings) : Outcome::Completed, build.findings);
    }

private:
    void skip() override { finishWith({{}, {}, {makeFinding(FindingId::BuildCancelled)}}); }
};

} // namespace warpdesk
